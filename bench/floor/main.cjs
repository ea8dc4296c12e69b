// The floor: the least that an Electron and Vue window can be.
const { app, BrowserWindow, Menu } = require('electron')

app.setPath('userData', process.env.QUARTERMASTER_HOME + '/floor')
Menu.setApplicationMenu(null)
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile(__dirname + '/index.html'))
