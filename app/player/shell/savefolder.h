#pragma once

#include "format/save/savefile.h"
#include "player/flow/moment.h"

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
    /// The same name always gives the same path.
    [[nodiscard]] QString pathFor(const QString &name) const;

    /// All but the autosave, the newest first. A damaged one is listed too, so that loading it can say why.
    [[nodiscard]] QList<SaveSlot> list() const;
    /// Keeps the autosave as a slot of its own, before a new game overwrites it.
    [[nodiscard]] Result<void> shelveAutosave() const;

private:
    [[nodiscard]] QString shelfPath() const;

    QDir m_folder;
};

/// Safe to call on any thread. A failure leaves what was at \a path.
[[nodiscard]] Result<void> writeSlot(const QString &path, const Moment &moment, const QString &name = {},
                                     const QImage &thumbnail = {});
[[nodiscard]] Result<Restored> readSlot(const QString &path, const LoadedStory &story);

} // namespace latchkey::player
