import { expect } from '@playwright/test'
import { Screen } from './screen'

export class WelcomePage extends Screen {
  async openSample(name) {
    await this.button(new RegExp(name)).click()
    await this.page.getByRole('navigation').waitFor()
  }

  async create(name, game) {
    await this.button('New campaign…').click()
    await this.fill({ 'Campaign name': name })
    await this.dialog.getByRole('radio', { name: game }).check()
    await this.confirm('Create…')
  }
}

export class CharacterPage extends Screen {
  sheet = this.main.getByRole('article')

  show(name) {
    return this.button(name).click()
  }

  box(label) {
    return this.main.getByRole('textbox', { name: label, exact: true })
  }

  async type(label, value) {
    await this.box(label).fill(String(value))
    await this.box(label).press('Enter')
  }

  story(label) {
    return this.button(`Story of ${label}`).click()
  }

  async correct(label, value, reason) {
    await this.story(label)
    await this.fill({ Value: value, Reason: reason })
    await this.confirm('Correct')
  }

  async write(label, text) {
    await this.fill({ [label]: text }, this.main)
    await this.page.keyboard.press('Tab')
  }
}

export class HistoryPage extends Screen {
  rows = this.main.locator('tbody tr')

  search(words) {
    return this.main.getByRole('searchbox').fill(words)
  }
}

export class RulesPage extends Screen {
  rule(name) {
    return this.main.getByRole('group', { name, exact: true })
  }

  async editSkill(name, fields, section) {
    await this.button(new RegExp(`^${name}`)).click()
    await this.fill(fields)
    if (section) await this.select('Section', section)
    await this.confirm('Save')
  }
}

export class PrintPage extends Screen {
  pages = this.main.getByRole('img', { name: /^Page \d/ })

  pick(option) {
    return this.main.getByRole('radio', { name: option }).check()
  }

  async savePdf(app, name, button = 'Save PDF…') {
    await app.choose(app.path(name))
    await this.button(button).click()
    await expect(this.page.getByRole('contentinfo')).toContainText(app.path(name))
    return app.path(name)
  }
}
