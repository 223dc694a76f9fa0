#pragma once

#include "format/loadedstory.h"
#include "save/savetext.h"

#include <QJsonObject>

// Saves as files, and as Qt's JSON, to which a front end may add keys of its own.
namespace latchkey {

[[nodiscard]] QJsonObject saveState(const Edition &edition, const State &state);
/// See readSaveText().
[[nodiscard]] Result<Restored> restoreState(const Edition &edition, const QJsonObject &save);
/// Of the story that \a save was made in.
[[nodiscard]] Result<StoryIdentity> identityOf(const QJsonObject &save);

/// A failure leaves the file that was there.
[[nodiscard]] Result<void> writeSave(const QString &path, const QJsonObject &save);
[[nodiscard]] Result<QJsonObject> readSave(const QString &path);
[[nodiscard]] Result<QJsonObject> parseSave(const QByteArray &bytes);

} // namespace latchkey
