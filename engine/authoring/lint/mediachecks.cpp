#include "lint/checks.h"

#include "format/tree/suggester.h"
#include "lint/tr.h"
#include "media/files/cutout.h"
#include "media/files/fontfile.h"
#include "media/files/names.h"

#include <QFileInfo>

#include <map>

namespace latchkey::linting {

using namespace Qt::StringLiterals;

namespace {

/// What a file keeps when it is put in another folder or saved in another format.
QString stemOf(const QString &path)
{
    return foldedName(QFileInfo(path).completeBaseName());
}

/// Finds the file that a name of none was meant for.
class FileSuggester
{
public:
    explicit FileSuggester(const QStringList &paths)
        : m_paths(paths)
    {
        for (const QString &path : std::views::reverse(paths))
            m_byStem.insert(stemOf(path), path);
    }

    [[nodiscard]] QString nearest(const QString &path) const
    {
        return m_byStem.value(stemOf(path), m_paths.nearest(path));
    }

private:
    Suggester m_paths;
    QHash<QString, QString> m_byStem;
};

class MediaChecker
{
public:
    MediaChecker(const LoadedStory &story, MediaProbes &probes, Diagnostics &diagnostics)
        : m_story(story)
        , m_files(*story.file.files)
        , m_probes(probes)
        , m_diagnostics(diagnostics)
    {}

    PictureSizes check();

private:
    /// Empty if the file is fine.
    QString faultOf(const CrossReference::FileUse &use);
    QString withSuggestion(const QString &message, const QString &name);

    const LoadedStory &m_story;
    const Files &m_files;
    MediaProbes &m_probes;
    Diagnostics &m_diagnostics;
    PictureSizes m_sizes;
    std::map<std::pair<QString, bool>, QString> m_firstNames; ///< By path, as many names can mean one file.
    std::set<QString> m_warned;
    std::optional<FileSuggester> m_suggester;
};

PictureSizes MediaChecker::check()
{
    std::map<std::pair<QString, ValueKind>, QString> faults;
    std::set<Span> faulty; // All frames of a sheet have one place.
    for (const CrossReference::FileUse &use : m_story.crossReference.files) {
        const auto [fault, isNew] = faults.try_emplace({use.name, use.kind});
        if (isNew)
            fault->second = faultOf(use);
        if (!fault->second.isEmpty() && faulty.insert(use.span).second)
            m_diagnostics.error(use.span, fault->second);
    }
    return m_sizes;
}

QString MediaChecker::faultOf(const CrossReference::FileUse &use)
{
    Cutout cutout = use.kind == ValueKind::Picture ? Cutout::named(use.name) : Cutout{use.name};
    const Result<QString> path = m_files.find(cutout.file);
    if (!path)
        return withSuggestion(path.error(), cutout.file);
    // The compiler has read a sheet already.
    if (use.kind == ValueKind::SpriteSheet)
        return {};
    if (use.kind == ValueKind::Font) {
        const Result<QByteArray> font = readFontFile(m_files, use.name);
        return font ? QString() : font.error();
    }
    const bool isSound = use.kind == ValueKind::Sound;
    cutout.file = *path;
    const QString &name = m_firstNames.try_emplace({cutout.name(), isSound}, use.name).first->second;
    if (isSound) {
        const Result<void> sound = m_probes.sound(m_files, name);
        return sound ? QString() : sound.error();
    }

    const Result<PictureInfo> picture = m_probes.picture(m_files, name);
    if (!picture)
        return picture.error();
    m_sizes.insert(use.name, picture->stageSize);
    for (const QString &warning : m_warned.insert(*path).second ? picture->warnings : QStringList())
        m_diagnostics.warning(use.span, Tr::tr("in \"%1\": %2").arg(Cutout::named(use.name).file, warning));
    return {};
}

QString MediaChecker::withSuggestion(const QString &message, const QString &name)
{
    const Result<QString> wanted = cleanName(name);
    if (!wanted)
        return message;
    if (!m_suggester) {
        static const QStringList others{u"xml"_s, u"story"_s, u"scenario"_s};
        QStringList paths = m_files.list();
        paths.removeIf(
            [](const QString &path) { return others.contains(QFileInfo(path).suffix().toLower()); });
        m_suggester.emplace(paths);
    }
    const QString meant = m_suggester->nearest(*wanted);
    return meant.isEmpty() ? message : Tr::tr("%1 Did you mean \"%2\"?").arg(message, meant);
}

} // namespace

PictureSizes checkMedia(const LoadedStory &story, MediaProbes &probes, Diagnostics &diagnostics)
{
    return MediaChecker(story, probes, diagnostics).check();
}

} // namespace latchkey::linting
