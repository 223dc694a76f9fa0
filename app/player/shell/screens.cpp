#include "player/shell/screens.h"

#include "format/messagetext.h"
#include "player/pages/helppage.h"
#include "player/pages/settingspage.h"
#include "player/pages/startpage.h"
#include "player/stage/art.h"
#include "player/titles.h"
#include "player/tr.h"

#include <QStackedLayout>

namespace latchkey::player {

using namespace Qt::StringLiterals;

Screens::Screens(QWidget &window, PlayWidget &play, Settings &settings, Notice &notice)
    : m_window(window)
    , m_play(play)
    , m_settings(settings)
    , m_notice(notice)
    , m_stack(new QStackedLayout(&window))
{
    m_stack->addWidget(&play);
}

void Screens::show(Screen screen)
{
    m_notice.retractOffer();
    QWidget *focus = m_window.focusWidget();
    if (m_current == Screen::Game && m_play.isAncestorOf(focus))
        m_focusInGame = focus;
    const QString focusName = focus && screen == m_current ? focus->objectName() : QString();
    if (m_current < Screen::Save)
        m_back = m_current;
    m_current = screen;

    Page *before = std::exchange(m_page, makePage(screen));
    // Otherwise the layout would pick a control of the new screen for the focus.
    m_window.setFocus();
    m_stack->setCurrentIndex(m_page ? m_stack->addWidget(m_page) : 0);
    if (m_page)
        m_page->focusOn(focusName);
    else if (m_play.playthrough() && m_play.playthrough()->view().question)
        m_play.setFocus();
    else
        (m_play.isAncestorOf(m_focusInGame) ? m_focusInGame.get() : &m_play)->setFocus();
    if (before) {
        m_stack->removeWidget(before);
        before->deleteLater();
    }
    m_notice.raise();
}

void Screens::refresh()
{
    if (m_page)
        show(m_current);
}

Page *Screens::makePage(Screen screen)
{
    const auto game = [this] { return m_openStory ? m_openStory->currentGame() : SharedWorld(); };
    const auto leadingBack = [this](Page *page, Screen back) {
        connect(page, &Page::backWanted, this, [this, back] { show(back); });
        return page;
    };
    switch (screen) {
    case Screen::Start:
        return makeStart();
    case Screen::Title:
        return makeTitle();
    case Screen::Game:
        break;
    case Screen::Menu:
        return leadingBack(makeMenu(), Screen::Game);
    case Screen::Ending:
        return leadingBack(makeEnding(), Screen::Game);
    case Screen::Save:
        return leadingBack(makeSaves(SavesPage::Purpose::Save), m_back);
    case Screen::Load:
        return leadingBack(makeSaves(SavesPage::Purpose::Load), m_back);
    case Screen::Settings:
        return leadingBack(new SettingsPage(m_settings, game(), &m_window), m_back);
    case Screen::Help:
        return leadingBack(new HelpPage(m_play.actions() + m_window.actions(), game(), &m_window), m_back);
    case Screen::Credits:
        return leadingBack(makeCredits(), m_back);
    }
    return nullptr;
}

Page *Screens::makeStart()
{
    auto *page = new StartPage(m_settings, &m_window);
    connect(page, &StartPage::storyChosen, this, &Screens::storyChosen);
    connect(page, &StartPage::openWanted, this, &Screens::openWanted);
    connect(page, &StartPage::settingsWanted, this, [this] { show(Screen::Settings); });
    return page;
}

/// Over \a picture or, if that is empty, the scene.
Page *Screens::makePoster(const std::string &picture, std::optional<Point> menuCorner)
{
    const Backdrop backdrop(m_openStory->currentGame(), m_play.art().picturesOf(m_openStory->story()),
                            picture);
    return new Page(Page::Form::Poster, backdrop, &m_window,
                    backdrop.isPicture() ? menuCorner : std::nullopt);
}

Page *Screens::makeTitle()
{
    const Config &config = m_openStory->story()->story.config;
    Page *page = makePoster(config.theme.titlePicture, config.theme.titleMenu);
    if (!config.theme.titleMusic.empty())
        m_play.playTitleMusic(*m_openStory->story());
    // An author who places the menu has painted the title.
    if (config.theme.titleMenu) {
        page->setAccessibleName(shownTitle(*m_openStory->story()));
    } else {
        page->addHeading(shownTitle(*m_openStory->story()));
        if (!config.author.empty())
            page->addText(Tr::tr("by %1").arg(QString::fromStdString(config.author)));
    }
    const bool canContinue = m_openStory->canContinue();
    if (canContinue)
        page->addButton(u"play"_s, Tr::tr("Continue"), [this] { load(m_openStory->saves().autosavePath()); });
    page->addButton(canContinue ? u"add"_s : u"play"_s, Tr::tr("New game"), [this] { restart(); });
    addOptions(*page);
    addCredits(*page);
    addWaysOut(*page);
    return page;
}

Page *Screens::makeMenu()
{
    Page *page = makePoster({});
    page->addHeading(shownTitle(*m_openStory->story()));
    addLink(*page, u"play"_s, Tr::tr("Continue"), Screen::Game);
    page->addButton(u"restart"_s, Tr::tr("Restart"), [this] { restart(); });
    addLink(*page, u"save"_s, Tr::tr("Save…"), Screen::Save);
    addOptions(*page);
    addWaysOut(*page);
    return page;
}

Page *Screens::makeEnding()
{
    const Theme &theme = m_openStory->story()->story.config.theme;
    const bool isLost = m_play.game()->world().isLost();
    Page *page = makePoster(isLost ? std::string() : theme.endingPicture);
    page->addHeading(isLost ? Tr::tr("Game over") : Tr::tr("The End"));
    page->addText(translated(m_play.playthrough()->lastWords()));
    const auto offerUndo = [&] {
        if (m_play.game()->history().empty())
            return;
        page->addButton(u"undo"_s, Tr::tr("Undo the last step"), [this] {
            m_play.undo();
            show(Screen::Game);
        });
    };
    // The first button has the focus.
    if (isLost)
        offerUndo();
    page->addButton(u"restart"_s, Tr::tr("Play again"), [this] { restart(); });
    if (!isLost)
        offerUndo();
    addCredits(*page);
    addWaysOut(*page);
    return page;
}

Page *Screens::makeCredits()
{
    auto *page = new Page(Page::Form::Sheet, Backdrop(m_openStory->currentGame()), &m_window);
    page->addHeading(Tr::tr("Credits"));
    page->addText(QString::fromStdString(m_openStory->story()->story.config.theme.credits));
    page->addBackButton();
    return page;
}

Page *Screens::makeSaves(SavesPage::Purpose purpose)
{
    m_openStory->flushSaves();
    auto *page = new SavesPage(purpose, m_openStory->saves(), m_openStory->currentGame(), &m_window);
    connect(page, &SavesPage::deleteWanted, this, &Screens::offerToDelete);
    if (purpose == SavesPage::Purpose::Save)
        connect(page, &SavesPage::slotChosen, this, &Screens::offerToSave);
    else
        connect(page, &SavesPage::slotChosen, this, [this](const SaveSlot &slot) { load(slot.path); });
    return page;
}

void Screens::addLink(Page &page, const QString &iconName, const QString &label, Screen screen)
{
    page.addButton(iconName, label, [this, screen] { show(screen); });
}

void Screens::addOptions(Page &page)
{
    addLink(page, u"load"_s, Tr::tr("Load…"), Screen::Load);
    addLink(page, u"settings"_s, Tr::tr("Settings"), Screen::Settings);
    addLink(page, u"hand"_s, Tr::tr("How to play"), Screen::Help);
}

void Screens::addCredits(Page &page)
{
    if (!m_openStory->story()->story.config.theme.credits.empty())
        addLink(page, u"log"_s, Tr::tr("Credits"), Screen::Credits);
}

void Screens::addWaysOut(Page &page)
{
    if (!m_isAlone)
        page.addButton(u"location"_s, Tr::tr("Other stories"), [this] { emit leaveWanted(); });
    page.addButton(u"exit"_s, Tr::tr("Quit"), [this] { m_window.close(); });
}

void Screens::restart()
{
    m_openStory->beginAnew();
    show(Screen::Game);
}

void Screens::load(const QString &path)
{
    if (m_openStory->load(path))
        show(Screen::Game);
}

void Screens::offerToSave(const SaveSlot &slot)
{
    const auto save = [this, slot] {
        if (m_openStory->save(slot.path, slot.name))
            show(Screen::Game);
    };
    if (QFileInfo::exists(slot.path))
        m_notice.post(u"save"_s, Tr::tr("Replace the save “%1”?").arg(slot.name),
                      Notice::Offer{Tr::tr("Replace"), save});
    else
        save();
}

void Screens::offerToDelete(const SaveSlot &slot)
{
    const auto remove = [this, path = slot.path] {
        if (QFile file(path); !file.remove())
            m_notice.post(u"warning"_s, Tr::tr("The save could not be deleted: %1").arg(file.errorString()));
        refresh();
    };
    m_notice.post(u"delete"_s, Tr::tr("Delete the save “%1”?").arg(slot.name),
                  Notice::Offer{Tr::tr("Delete"), remove});
}

} // namespace latchkey::player
