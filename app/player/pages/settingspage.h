#pragma once

#include "format/loadedstory.h"
#include "player/pages/page.h"
#include "player/shell/settings.h"

namespace latchkey::player {

/// Each change is stored, and takes effect, at once.
class SettingsPage : public Page
{
public:
    /// It offers the languages of the game's story too, if there is one.
    SettingsPage(Settings &settings, const SharedWorld &game, QWidget *parent);

private:
    struct Option
    {
        QString label;
        bool isCurrent = false;
        std::function<void()> choose;
    };

    void addOptions(const QString &id, const QString &section, const QList<Option> &options);
    void addReading();
    void addVolumes();
    void addLanguages(const StoryPtr &story);

    Settings &m_settings;
};

} // namespace latchkey::player
