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
    struct Picture
    {
        QString path;
        QSize size; ///< Invalid if the file cannot be read.
    };

    explicit Assets(const Files &files);

    /// The part \a source of \a file, or all of it if that is empty. A sheet is copied whole, and not cut up.
    [[nodiscard]] Picture picture(const QString &file, QRect source = {});
    /// The first of \a files that is a font. Empty if none is.
    [[nodiscard]] QString font(const QStringList &files);
    [[nodiscard]] QString sound(const QString &file);
    /// Copies every sound in \a folder, for a game that computes the names of its sounds. Returns their
    /// folder in the story.
    [[nodiscard]] QString allSounds(const QString &folder);
    /// The length of a sound, or 0 if it cannot be played.
    [[nodiscard]] double secondsOf(const QString &file) const;
    /// These generate a picture of one colour, and a picture of a progress bar that is filled to \a percent.
    [[nodiscard]] QString plain(QColor colour);
    [[nodiscard]] QString bar(int percent);

    /// Decodes a text file as a browser would. If it cannot be read, records a fault and returns nothing.
    [[nodiscard]] std::optional<QString> textOf(const QString &file);
    /// These add to texts(): one file, and all whose names have that ending.
    void addText(const QString &file);
    void addTexts(const QString &ending);

    /// The files that the game requests, by their names in lower case. They go into the story's own text.
    [[nodiscard]] const QMap<QString, QString> &texts() const { return m_texts; }
    [[nodiscard]] const QMap<QString, QByteArray> &contents() const { return m_contents; }
    /// A sentence for each file that could not be used.
    [[nodiscard]] QStringList faults() const { return m_faults.values(); }

private:
    [[nodiscard]] Picture copyPicture(const QString &file);
    [[nodiscard]] QString recordFault(const QString &file, const QString &cause);
    [[nodiscard]] QString drawing(const QString &name, const QString &shapes);

    const Files &m_files;
    NamePool m_names;
    QHash<QString, Picture> m_pictures; ///< The pictures copied so far, by their file names in the export.
    QMap<QString, QString> m_texts;
    qsizetype m_textBytes = 0;
    QMap<QString, QByteArray> m_contents;
    QMap<QString, QString> m_faults;
};

} // namespace latchkey::construct2
