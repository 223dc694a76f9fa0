#include "export/web/sitewriter.h"

#include "media/files/diskfile.h"
#include "media/files/memoryfiles.h"
#include "media/files/packfiles.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace latchkey {

using namespace webexport;
using namespace Qt::StringLiterals;

namespace {

using SiteFiles = QHash<QString, QByteArray>;

constexpr QLatin1StringView indexPath("index.html");
constexpr QByteArrayView generatorTag(R"(<meta name="generator" content="Latchkey">)");

enum class Form : std::uint8_t { Folder, Archive, Page };

Form formOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"zip")
        return Form::Archive;
    return suffix == u"html" || suffix == u"htm" ? Form::Page : Form::Folder;
}

QByteArray toPng(const QImage &image, int side)
{
    QBuffer buffer;
    image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray toJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// Replaces each {{name}} of the page's template in one pass, so that no value is searched for more.
QByteArray filled(const QByteArray &pattern, const QHash<QByteArray, QByteArray> &values)
{
    QByteArray page;
    qsizetype from = 0;
    for (qsizetype open = pattern.indexOf("{{"); open >= 0; open = pattern.indexOf("{{", from)) {
        const qsizetype close = pattern.indexOf("}}", open);
        page += pattern.sliced(from, open - from) + values[pattern.sliced(open + 2, close - open - 2)];
        from = close + 2;
    }
    return page + pattern.sliced(from);
}

Result<QByteArray> pageOf(const WebSite &site, const QByteArray &links, const QByteArray &embedded)
{
    QHash<QByteArray, QByteArray> values{
        {"title", site.title.toHtmlEscaped().toUtf8()},
        {"language", site.language.toHtmlEscaped().toUtf8()},
        {"icon", toPng(site.icon, 48).toBase64()},
        {"links", links},
        // Only "<" can end a script element.
        {"manifest", toJson(site.manifest).replace('<', "\\u003c")},
        {"embedded", embedded},
    };
    for (const char *part : {"page.css", "page.js", "hintworker.js"}) {
        const Result<QByteArray> content = readPart(QLatin1StringView(part));
        if (!content)
            return content;
        values[part] = *content;
    }
    return readPart(indexPath).map([&](const QByteArray &pattern) { return filled(pattern, values); });
}

Result<QByteArray> singlePageOf(const WebSite &site)
{
    QByteArray embedded;
    for (const auto &[path, content] : site.files.asKeyValueRange())
        embedded += R"(<script type="application/octet-stream" id=")" + path.toLatin1() + R"(">)"
                    + content.toBase64() + "</script>\n";
    return pageOf(site, {}, embedded);
}

/// With what a browser needs to install the game and to play it offline.
Result<SiteFiles> filesOf(const WebSite &site)
{
    SiteFiles files;
    for (const auto &[path, content] : site.files.asKeyValueRange())
        files.insert(path, content);

    QJsonArray icons;
    for (const int side : {192, 512}) {
        const QString path = u"icon-%1.png"_s.arg(side);
        files.insert(path, toPng(site.icon, side));
        icons +=
            QJsonObject{{u"src"_s, path}, {u"sizes"_s, u"%1x%1"_s.arg(side)}, {u"type"_s, u"image/png"_s}};
    }
    files.insert(u"app.webmanifest"_s, toJson({{u"name"_s, site.title},
                                               {u"start_url"_s, u"index.html"_s},
                                               {u"display"_s, u"fullscreen"_s},
                                               {u"background_color"_s, u"#171b28"_s},
                                               {u"icons"_s, icons}}));

    const Result<QByteArray> page = pageOf(
        site,
        R"(<link rel="manifest" href="app.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">)",
        {});
    const Result<QByteArray> worker = readPart(u"serviceworker.js"_s);
    if (!page || !worker)
        return failure(page ? worker.error() : page.error());

    // A browser installs the worker anew when its text changes, which the digest of the page sees to.
    const QJsonObject release{
        {u"version"_s,
         QString::fromLatin1(QCryptographicHash::hash(*page, QCryptographicHash::Sha256).toHex())},
        {u"files"_s, QJsonArray::fromStringList(site.files.keys())}};
    files.insert(u"serviceworker.js"_s, "const release = " + toJson(release) + ";\n" + *worker);
    files.insert(indexPath, *page);
    return files;
}

// The page comes last, so that a failure leaves the earlier export whole.
Result<void> writeFolder(const SiteFiles &files, const QDir &folder)
{
    QStringList paths = files.keys();
    paths.move(paths.indexOf(indexPath), paths.size() - 1);
    Result<void> written = makeFolder(folder.filePath(filesFolder));
    for (const QString &path : std::as_const(paths))
        written = written.and_then([&] { return writeFile(folder.filePath(path), files[path]); });
    if (!written)
        return written;

    static const QRegularExpression exportedName(uR"(^[0-9a-f]{20}\.(webp|mp3|bin)$)"_s);
    QDir contents(folder.filePath(filesFolder));
    for (const QString &name : contents.entryList(QDir::Files).filter(exportedName)) {
        if (!files.contains(filesFolder + u'/' + name))
            contents.remove(name);
    }
    return {};
}

bool isExportedPage(const Result<QByteArray> &page)
{
    constexpr qsizetype headSize = 512;
    return page && page->left(headSize).contains(generatorTag);
}

Result<QByteArray> headOf(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? Result<QByteArray>(file.read(1024))
                                                                      : failure(path);
}

} // namespace

Result<void> writeSite(const WebSite &site, const QString &path)
{
    if (Result<void> made = makeFolder(QFileInfo(path).path()); !made)
        return made;
    if (formOf(path) == Form::Page)
        return singlePageOf(site).and_then([&](const QByteArray &page) { return writeFile(path, page); });
    return filesOf(site).and_then([&](const SiteFiles &files) {
        return formOf(path) == Form::Archive ? writePack(MemoryFiles(files), files.keys(), path)
                                             : writeFolder(files, path);
    });
}

bool isFreeForExport(const QString &path)
{
    if (!QFileInfo::exists(path))
        return true;
    switch (formOf(path)) {
    case Form::Folder:
        return QFileInfo(path).isDir()
               && (QDir(path).isEmpty() || isExportedPage(headOf(QDir(path).filePath(indexPath))));
    case Form::Archive:
        return isExportedPage(
            PackFiles::open(path).and_then([](const auto &files) { return files->read(indexPath); }));
    case Form::Page:
        break;
    }
    return isExportedPage(headOf(path));
}

} // namespace latchkey
