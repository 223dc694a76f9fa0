#include "export/web/site.h"

#include "export/tr.h"
#include "export/web/mediaplan.h"
#include "export/web/webpicture.h"
#include "export/web/websound.h"
#include "format/languages.h"
#include "format/translation/storytranslation.h"
#include "format/translation/translatedfiles.h"
#include "media/files/cutout.h"
#include "media/files/diskfile.h"
#include "media/files/fontfile.h"
#include "media/painting/painting.h"
#include "media/svg/svgfiles.h"
#include "model/bytes.h"
#include "model/storybytes.h"
#include "play/step.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>
#include <QtConcurrentMap>

namespace latchkey {

using pack::Tr;
using namespace webexport;
using namespace Qt::StringLiterals;

Result<QByteArray> webexport::readPart(const QString &name)
{
    return readFile(
               QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../share/latchkey/web/"_s + name))
        .map_error([](const QString &cause) {
            return Tr::tr("the browser player is not installed: %1").arg(cause);
        });
}

namespace {

/// "pt-BR" for "pt_BR".
QString languageTag(QString language)
{
    return language.replace(u'_', u'-');
}

struct Converted
{
    std::optional<WebPicture> picture;
    std::optional<WebSound> sound;
    QString failure;
};

/// A planned file as one language has it.
struct Version
{
    QString language; ///< Empty for the original.
    std::shared_ptr<const Files> files;
    qsizetype position = 0; ///< In the plan.
};

/// All originals, and then what each translation changes, also by a file that an SVG refers to.
QList<Version> versionsOf(const QList<PlannedFile> &plan, const StoryFile &story)
{
    QList<Version> versions;
    for (qsizetype position = 0; position < plan.size(); ++position)
        versions += Version{{}, story.files, position};
    for (const QString &language : storyLanguages(story)) {
        const auto files = std::make_shared<const TranslatedFiles>(story.files, language);
        const QStringList translated = files->translatedPaths();
        const auto isTranslated = [&](const QString &path) { return translated.contains(path); };
        for (qsizetype position = 0; position < plan.size() && !translated.isEmpty(); ++position) {
            const PlannedFile &file = plan[position];
            const QString path = file.isPicture ? Cutout::named(file.path).file : file.path;
            if (isTranslated(path)
                || (file.isPicture && std::ranges::any_of(svgFilesOf(*files, path).paths, isTranslated)))
                versions += Version{language, files, position};
        }
    }
    return versions;
}

/// The pictures and sounds of one language, for the page and for the runtime.
struct Media
{
    QJsonArray entries;
    FileTable table;
};

Media blankMedia(const QList<PlannedFile> &plan)
{
    Media media;
    for (std::uint32_t position = 0; const PlannedFile &file : plan) {
        media.entries += QJsonObject();
        media.table.files.push_back({file.path.toStdString()});
        for (const QString &name : file.names) {
            media.table.names[name.toStdString()] = position;
            for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D})
                media.table.names.try_emplace(FileTable::keyOf(name.normalized(form).toStdString()),
                                              position);
        }
        ++position;
    }
    return media;
}

/// The program's texts that the page and the runtime show, by their English sources.
QJsonObject textsIn(const QByteArray &catalogue)
{
    QJsonObject texts;
    QString context;
    QString source;
    for (QXmlStreamReader reader(catalogue); !reader.atEnd(); reader.readNext()) {
        if (!reader.isStartElement())
            continue;
        if (reader.name() == u"name")
            context = reader.readElementText();
        else if (reader.name() == u"source")
            source = reader.readElementText();
        else if (reader.name() == u"translation"
                 && (context == u"latchkey::Message" || context == u"latchkey::web"))
            texts[source] = reader.readElementText();
    }
    return texts;
}

/// The middle of the title picture, or else of the first scene.
QImage iconOf(const LoadedStory &story)
{
    constexpr int side = 512;
    const StoryPictures pictures(story.file.files);
    const std::shared_ptr<const Picture> title = pictures.picture(story.story.config.theme.titlePicture);
    const QImage cover = title ? title->toImage(title->lastFrame().value_or(0))
                               : renderScene({story.story, openingOf(story.story)}, pictures);
    const int shorter = std::min(cover.width(), cover.height());
    return cover.copy((cover.width() - shorter) / 2, (cover.height() - shorter) / 2, shorter, shorter)
        .scaled(side, side, Qt::IgnoreAspectRatio,
                story.story.config.theme.pixelArt ? Qt::FastTransformation : Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_RGB32);
}

class SiteBuilder
{
public:
    explicit SiteBuilder(const LoadedStory &story)
        : m_story(story)
    {}

    Result<WebSite> build(const StoryContents &contents, const ExportProgress &progress);

private:
    [[nodiscard]] Converted convert(const PlannedFile &file, const std::shared_ptr<const Files> &files) const;
    Result<void> addMedia(const QList<PlannedFile> &plan, const ExportProgress &progress);
    [[nodiscard]] QJsonObject describe(const QString &path, const Converted &converted);
    Result<void> addFonts();
    void addLanguages();
    /// These give the file's path.
    QString add(const QByteArray &content, QStringView suffix);
    QString addCompressed(const QByteArray &content);

    const LoadedStory &m_story;
    WebSite m_site;
};

Result<WebSite> SiteBuilder::build(const StoryContents &contents, const ExportProgress &progress)
{
    const Config &config = m_story.story.config;
    m_site.title = m_story.title();
    m_site.language =
        config.language.empty() ? u"en"_s : languageTag(QString::fromStdString(config.language));
    const QString shelf =
        !config.id.empty() ? u"id "_s + QString::fromStdString(config.id) : u"title "_s + m_site.title;
    m_site.manifest = {{u"title"_s, m_site.title}, {u"language"_s, m_site.language}, {u"shelf"_s, shelf}};

    return readPart(u"runtime.wasm.zlib"_s)
        .and_then([&](const QByteArray &runtime) {
            m_site.manifest[u"runtime"] = add(runtime, u"bin");
            return addMedia(planMedia(m_story, contents), progress);
        })
        .and_then([this] { return addFonts(); })
        .map([this] {
            addLanguages();
            m_site.icon = iconOf(m_story);
            return std::move(m_site);
        });
}

Converted SiteBuilder::convert(const PlannedFile &file, const std::shared_ptr<const Files> &files) const
{
    // For a stage that fills a dense screen.
    constexpr double density = 2;
    Converted converted;
    const auto note = [&](const QString &cause) { converted.failure = cause; };
    if (file.isPicture)
        convertPicture(files, file.path, density * file.magnification, m_story.story.config.theme.pixelArt)
            .map([&](WebPicture it) { converted.picture = std::move(it); })
            .or_else(note);
    if (file.isSound)
        convertSound(*files, file.path)
            .map([&](WebSound it) { converted.sound = std::move(it); })
            .or_else(note);
    return converted;
}

Result<void> SiteBuilder::addMedia(const QList<PlannedFile> &plan, const ExportProgress &progress)
{
    std::atomic<qsizetype> done = 0;
    std::atomic<bool> isStopped = false;
    const QList<Version> versions = versionsOf(plan, m_story.file);
    const QList<Converted> all = QtConcurrent::blockingMapped(versions, [&](const Version &version) {
        const Converted converted = isStopped ? Converted() : convert(plan[version.position], version.files);
        if (!progress(++done, versions.size()))
            isStopped = true;
        return converted;
    });
    if (isStopped)
        return failure(Tr::tr("the export was stopped"));

    std::map<QString, Media> byLanguage{{{}, blankMedia(plan)}};
    for (qsizetype at = 0; const auto &[language, files, position] : versions) {
        const Converted &converted = all[at++];
        if (!converted.failure.isEmpty())
            return failure(language.isEmpty()
                               ? converted.failure
                               : files->displayPath(plan[position].path) + u": "_s + converted.failure);
        Media &media = byLanguage.try_emplace(language, byLanguage[{}]).first->second;
        media.entries[position] = describe(plan[position].path, converted);
        if (converted.picture)
            media.table.files[position].picture = converted.picture->hits;
    }

    QJsonObject translated;
    for (const auto &[language, media] : byLanguage) {
        const QString table = addCompressed(QByteArray::fromStdString(bytes::seal(media.table)));
        if (language.isEmpty()) {
            m_site.manifest[u"media"] = media.entries;
            m_site.manifest[u"fileTable"] = table;
        } else {
            translated[languageTag(language)] =
                QJsonObject{{u"media"_s, media.entries}, {u"fileTable"_s, table}};
        }
    }
    m_site.manifest[u"translatedMedia"] = translated;
    return {};
}

QJsonObject SiteBuilder::describe(const QString &path, const Converted &converted)
{
    QJsonObject entry;
    if (const std::optional<WebPicture> &picture = converted.picture) {
        QJsonObject layout = picture->layout;
        layout[u"image"] = add(picture->image, u"webp");
        QJsonArray sheets;
        for (const QByteArray &sheet : picture->sheets)
            sheets += add(sheet, u"webp");
        layout[u"sheets"] = sheets;
        if (picture->isCoarse)
            m_site.warnings +=
                Tr::tr("\"%1\" has so many large frames that a browser shows it blurred.").arg(path);
        entry[u"picture"] = layout;
    }
    if (const std::optional<WebSound> &sound = converted.sound)
        entry[u"sound"] = QJsonObject{{u"file"_s, add(sound->mp3, u"mp3")}, {u"seconds"_s, sound->seconds}};
    return entry;
}

Result<void> SiteBuilder::addFonts()
{
    QJsonObject fonts;
    for (const CrossReference::FileUse &use : m_story.crossReference.files) {
        if (use.kind != ValueKind::Font || fonts.contains(use.name))
            continue;
        const Result<QByteArray> font = readFontFile(*m_story.file.files, use.name);
        if (!font)
            return failure(font.error());
        fonts[use.name] = addCompressed(*font);
    }
    m_site.manifest[u"fonts"] = fonts;
    return {};
}

void SiteBuilder::addLanguages()
{
    const auto compiled = [this](const Story &story) {
        // The paths of the author's machine would show in the messages about a step that runs away.
        Story shipped = story;
        for (std::size_t file = 0; const Source &source : m_story.document.sources)
            shipped.files[file++] = source.path().toStdString();
        return addCompressed(QByteArray::fromStdString(toBytes(shipped)));
    };
    QJsonObject translations;
    for (const QString &language : storyLanguages(m_story.file)) {
        const QString path = compiled(loadStoryIn(m_story.file, language)->story);
        translations[languageTag(language)] = path;
    }
    QJsonObject texts;
    for (const QString &language : appLanguages()) {
        const QJsonObject catalogue =
            textsIn(readPart(u"latchkey_%1.ts"_s.arg(language)).value_or(QByteArray()));
        texts[languageTag(language)] = catalogue;
    }
    m_site.manifest[u"story"] = compiled(m_story.story);
    m_site.manifest[u"translations"] = translations;
    m_site.manifest[u"texts"] = texts;
}

QString SiteBuilder::add(const QByteArray &content, QStringView suffix)
{
    const QByteArray digest = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(20);
    const QString path = u"%1/%2.%3"_s.arg(filesFolder, QLatin1StringView(digest), suffix);
    m_site.files.insert(path, content);
    return path;
}

// Not every server compresses what it sends. Qt puts the length before the zlib stream.
QString SiteBuilder::addCompressed(const QByteArray &content)
{
    return add(qCompress(content, 9).sliced(sizeof(quint32)), u"bin");
}

} // namespace

Result<WebSite> buildSite(const LoadedStory &story, const StoryContents &contents,
                          const ExportProgress &progress)
{
    return SiteBuilder(story).build(contents, progress);
}

} // namespace latchkey
