#pragma once

#include "format/savefile.h"
#include "play/sharedworld.h"

#include <QDateTime>
#include <QDir>
#include <QImage>

namespace latchkey::player {

struct SaveSlot
{
    QString path;
    QString name;
    QString place;
    QDateTime time;
    QImage thumbnail;
};

/// Where one story's saves lie, in the platform's folder for an application's data.
class SaveFolder
{
public:
    explicit SaveFolder(const LoadedStory &story);

    [[nodiscard]] QString autosavePath() const;
    [[nodiscard]] QString quickSavePath() const;
    [[nodiscard]] QString memoryPath() const;
    [[nodiscard]] QString earlierGamePath(const QString &game) const;
    /// The same name always gives the same path.
    [[nodiscard]] QString pathFor(const QString &name) const;

    /// All but the autosave, the newest first. A damaged one is listed too, so that loading it can say why.
    [[nodiscard]] QList<SaveSlot> list() const;
    /// The paths of the games that the autosave has made way for, the newest first.
    [[nodiscard]] QStringList earlierGames() const;

private:
    QDir m_folder;
};

/// A save with the keys of a slot: those of \a about, and when, where and in which story it was made.
/// Safe to call on any thread.
[[nodiscard]] QJsonObject slotSave(const SharedWorld &game, QJsonObject about);
/// \a commands led to \a game. A failure leaves what was at \a path.
[[nodiscard]] Result<void> writeSlot(const QString &path, const SharedWorld &game, const QString &name,
                                     const QImage &thumbnail, qint64 commands);

} // namespace latchkey::player
