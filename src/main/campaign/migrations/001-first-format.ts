// Opening a file compares its schema with this text, so not even a space may change.
export default `
CREATE TABLE campaign (
  id TEXT NOT NULL,
  revision TEXT NOT NULL
) STRICT;

CREATE TABLE origin (
  json TEXT NOT NULL
) STRICT;

CREATE TABLE sheets (
  key TEXT PRIMARY KEY,
  json TEXT NOT NULL
) STRICT;

CREATE TABLE journal (
  number INTEGER PRIMARY KEY,
  status TEXT NOT NULL CHECK (status IN ('done', 'undone', 'dropped')),
  kind TEXT NOT NULL,
  game INTEGER NOT NULL,
  at TEXT NOT NULL,
  mentions TEXT NOT NULL,
  events TEXT NOT NULL,
  step TEXT NOT NULL,
  changes TEXT NOT NULL
) STRICT;

CREATE INDEX journal_undone ON journal (number) WHERE status = 'undone';
CREATE INDEX journal_game_ends ON journal (number) WHERE kind = 'end-game';
CREATE INDEX journal_take_backs ON journal (number) WHERE kind = 'take-back';

CREATE TABLE prints (
  character TEXT PRIMARY KEY,
  print INTEGER NOT NULL,
  latest TEXT NOT NULL,
  previous TEXT
) STRICT;
`
