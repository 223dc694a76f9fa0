#pragma once

#include "format/loadedstory.h"
#include "play/state.h"

#include <QJsonObject>

namespace latchkey {

/// The version that saveState() writes. Every earlier one stays readable.
constexpr int saveFormat = 2;

struct Restored
{
    State state;
    QStringList notes; ///< A sentence for each part of the save that the story no longer has.
};

/// The document of docs/saves.md. A caller may add keys of its own.
[[nodiscard]] QJsonObject saveState(const LoadedStory &story, const State &state);

/// Matches by id, and by the outline where there is none. Fails if the save is damaged, another story's or of
/// a newer format, or if play cannot go on.
[[nodiscard]] Result<Restored> restoreState(const LoadedStory &story, const QJsonObject &save);

/// Moves a game to an edited version of its story. If its location is gone, it goes on at the start.
[[nodiscard]] Restored carryOver(const LoadedStory &from, const State &state, const LoadedStory &to);

/// A failure leaves the file that was there.
[[nodiscard]] Result<void> writeSave(const QString &path, const QJsonObject &save);
[[nodiscard]] Result<QJsonObject> readSave(const QString &path);
[[nodiscard]] Result<QJsonObject> parseSave(const QByteArray &bytes);

} // namespace latchkey
