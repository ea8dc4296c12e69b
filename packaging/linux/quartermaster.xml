<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quartermaster-campaign">
    <comment>Quartermaster campaign</comment>
    <comment xml:lang="fr">Campagne Quartermaster</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="quartermaster"/>
    <glob pattern="*.campaign"/>
  </mime-type>
</mime-info>
