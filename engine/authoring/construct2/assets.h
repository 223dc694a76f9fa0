#pragma once

#include "construct2/catalogue.h"
#include "media/files/files.h"

#include <QMap>

namespace latchkey::construct2 {

/// Gathers the files of the story from those of the export. Each call returns a file's path in the story. A
/// file that is missing from the export keeps its name, so that `check` reports it.
class Assets
{
public:
    struct Cutting
    {
        QString path;
        QSize size; ///< Invalid if that cannot be told.
    };

    explicit Assets(const Files &files);

    /// The part \a source of \a file, or all of it if that is empty, under a name that begins with \a stem.
    [[nodiscard]] Cutting picture(const QString &file, QRect source, const QString &stem);
    [[nodiscard]] QString sound(const QString &file);
    /// Copies every sound in \a folder, for a game that computes the names of its sounds. Returns their
    /// folder in the story.
    [[nodiscard]] QString allSounds(const QString &folder);
    /// 0 if it cannot be played.
    [[nodiscard]] double secondsOf(const QString &file) const;
    /// These generate a picture of one colour, and a picture of a progress bar that is filled to \a percent.
    [[nodiscard]] QString plain(QColor colour);
    [[nodiscard]] QString bar(int percent);

    /// Cuts the requested frames out of their sprite sheets, which completes contents() and faults(). Call it
    /// once, after the last picture().
    void cutPictures();

    [[nodiscard]] const QMap<QString, QByteArray> &contents() const { return m_contents; }
    /// A sentence for each file that could not be used.
    [[nodiscard]] QStringList faults() const { return m_faults.values(); }

private:
    /// A picture of the export.
    struct Sheet
    {
        QByteArray bytes;
        QByteArray format;
        QSize size;
        QMap<QString, QRect> parts; ///< What is still to be cut from it, by its path in the story.
    };

    [[nodiscard]] Cutting plan(const QString &file, QRect source, const QString &stem);
    [[nodiscard]] QString lacking(const QString &file, const QString &cause);
    [[nodiscard]] QString drawing(const QString &name, const QString &shapes);

    const Files &m_files;
    NamePool m_names;
    QHash<QString, Cutting> m_cuttings;
    QHash<QString, Sheet> m_sheets;
    QMap<QString, QByteArray> m_contents;
    QMap<QString, QString> m_faults;
};

} // namespace latchkey::construct2
