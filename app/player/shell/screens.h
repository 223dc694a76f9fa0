#pragma once

#include "player/pages/savespage.h"
#include "player/shell/notice.h"
#include "player/shell/openstory.h"
#include "player/shell/settings.h"

class QStackedLayout;

namespace latchkey::player {

/// Those from Save on are sheets, which lead back to where they were opened.
enum class Screen : std::uint8_t { Start, Title, Game, Menu, Ending, Save, Load, Settings, Help, Credits };

/// Which screen fills the window, and where each of its buttons leads.
class Screens : public QObject
{
    Q_OBJECT

public:
    Screens(QWidget &window, PlayWidget &play, Settings &settings, Notice &notice);

    /// Null at the start screen.
    void setOpenStory(OpenStory *opened) { m_openStory = opened; }
    /// For a game that was opened by itself, and leads to no other.
    void standAlone() { m_isAlone = true; }
    [[nodiscard]] Screen current() const { return m_current; }
    void show(Screen screen);
    /// Makes the page again, as after a change of language, and keeps its focus.
    void refresh();

signals:
    void storyChosen(const QString &path);
    void openWanted();
    void leaveWanted();

private:
    [[nodiscard]] Page *makePage(Screen screen);
    [[nodiscard]] Page *makeStart();
    [[nodiscard]] Page *makePoster(const std::string &picture, std::optional<Point> menuCorner = {});
    [[nodiscard]] Page *makeTitle();
    [[nodiscard]] Page *makeMenu();
    [[nodiscard]] Page *makeEnding();
    [[nodiscard]] Page *makeCredits();
    [[nodiscard]] Page *makeSaves(SavesPage::Purpose purpose);
    void addLink(Page &page, const QString &iconName, const QString &label, Screen screen);
    void addOptions(Page &page);
    void addCredits(Page &page);
    void addWaysOut(Page &page);
    void restart();
    void load(const QString &path);
    void offerToSave(const SaveSlot &slot);
    void offerToDelete(const SaveSlot &slot);

    QWidget &m_window;
    PlayWidget &m_play;
    Settings &m_settings;
    Notice &m_notice;
    OpenStory *m_openStory = nullptr;
    QStackedLayout *m_stack;
    Page *m_page = nullptr;
    Screen m_current = Screen::Start;
    Screen m_back = Screen::Start;
    QPointer<QWidget> m_focusInGame;
    bool m_isAlone = false;
};

} // namespace latchkey::player
