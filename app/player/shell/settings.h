#pragma once

#include "player/sound/volumes.h"
#include "playthrough/time/reading.h"

#include <QSettings>

namespace latchkey::player {

/// What the player has chosen, which is kept when the program ends.
class Settings : public QObject
{
    Q_OBJECT

public:
    Settings();

    [[nodiscard]] double textScale() const;
    void setTextScale(double scale);
    [[nodiscard]] Reading reading() const;
    void setTextSpeed(double speed);
    void setWaitsForClick(bool on);
    [[nodiscard]] Volumes volumes() const;
    void setVolumes(const Volumes &volumes);
    [[nodiscard]] bool fullScreen() const;
    void setFullScreen(bool on);
    /// Empty for the system's.
    [[nodiscard]] QString language() const;
    void setLanguage(const QString &language);
    /// Holds until the program ends, or another is set.
    void overrideLanguage(const QString &language) { m_languageOverride = language; }

    /// The newest first.
    [[nodiscard]] QStringList recentStories() const;
    void addRecentStory(const QString &path);

signals:
    void changed();

private:
    void store(const QString &key, const QVariant &value);

    QSettings m_store;
    QString m_languageOverride;
};

} // namespace latchkey::player
