#include "player/shell/settings.h"

#include <algorithm>
#include <cmath>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

/// The file is open to editing by hand.
double numberWithin(const QVariant &stored, double low, double high, double usual)
{
    bool valid = false;
    const double number = stored.toDouble(&valid);
    return valid && !std::isnan(number) ? std::clamp(number, low, high) : usual;
}

} // namespace

Settings::Settings()
    : m_store(u"latchkey"_s, u"player"_s)
{}

double Settings::textScale() const
{
    return numberWithin(m_store.value("textScale"), 0.5, 3, 1);
}

void Settings::setTextScale(double scale)
{
    store(u"textScale"_s, scale);
}

Reading Settings::reading() const
{
    return {numberWithin(m_store.value("textSpeed"), 0.1, 10, 1), m_store.value("waitsForClick").toBool()};
}

void Settings::setTextSpeed(double speed)
{
    store(u"textSpeed"_s, speed);
}

void Settings::setWaitsForClick(bool on)
{
    store(u"waitsForClick"_s, on);
}

Volumes Settings::volumes() const
{
    const auto volume = [this](const char *key, double usual) {
        return numberWithin(m_store.value(key), 0, 1, usual);
    };
    return {volume("volume", 0.9), volume("musicVolume", 1), volume("effectsVolume", 1),
            volume("voiceVolume", 1)};
}

void Settings::setVolumes(const Volumes &volumes)
{
    m_store.setValue("volume", volumes.overall);
    m_store.setValue("musicVolume", volumes.music);
    m_store.setValue("effectsVolume", volumes.effects);
    m_store.setValue("voiceVolume", volumes.voice);
    emit changed();
}

bool Settings::fullScreen() const
{
    return m_store.value("fullScreen").toBool();
}

void Settings::setFullScreen(bool on)
{
    store(u"fullScreen"_s, on);
}

QString Settings::language() const
{
    return m_languageOverride.isEmpty() ? m_store.value("language").toString() : m_languageOverride;
}

void Settings::setLanguage(const QString &language)
{
    m_languageOverride.clear();
    store(u"language"_s, language);
}

QStringList Settings::recentStories() const
{
    return m_store.value("recentStories").toStringList();
}

void Settings::addRecentStory(const QString &path)
{
    constexpr int kept = 9;
    QStringList paths = recentStories();
    paths.removeAll(path);
    paths.prepend(path);
    m_store.setValue("recentStories", paths.mid(0, kept));
}

void Settings::store(const QString &key, const QVariant &value)
{
    m_store.setValue(key, value);
    emit changed();
}

} // namespace latchkey::player
