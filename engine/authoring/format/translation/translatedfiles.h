#pragma once

#include "media/files/files.h"

namespace latchkey {

/// A story's files as one translation has them: "translations/de/art/sign.png" stands in for "art/sign.png".
/// It keeps that path, so the story, its saves and the files that an SVG refers to are the same in each
/// language.
class TranslatedFiles final : public Files
{
public:
    /// \a files in \a language, whichever language they are in now. An empty one gives the original.
    [[nodiscard]] static std::shared_ptr<const Files> of(std::shared_ptr<const Files> files,
                                                         const QString &language);

    TranslatedFiles(std::shared_ptr<const Files> original, const QString &language);

    /// The paths of the files that the translation has a version of.
    [[nodiscard]] QStringList translatedPaths() const;
    /// The path, among the original files, of the version of \a name. Nothing if it has none.
    [[nodiscard]] std::optional<QString> versionOf(const QString &name) const;

    [[nodiscard]] Result<QString> find(const QString &name) const override;
    [[nodiscard]] Result<QByteArray> read(const QString &name) const override;
    [[nodiscard]] Result<std::unique_ptr<QIODevice>> stream(const QString &name) const override;
    [[nodiscard]] QStringList list(const QString &name = {}) const override;
    [[nodiscard]] QString displayPath(const QString &path) const override;

private:
    std::shared_ptr<const Files> m_original;
    QString m_folder;
};

} // namespace latchkey
