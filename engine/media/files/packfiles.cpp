#include "media/files/packfiles.h"

#include "media/files/filelimits.h"
#include "media/files/names.h"
#include "media/files/tr.h"

#include <QDir>
#include <QTemporaryFile>

#include <zip.h>

#include <algorithm>

namespace latchkey {

using files::Tr;

namespace {

QString causeOf(int errorCode)
{
    zip_error_t error;
    zip_error_init_with_code(&error, errorCode);
    const QString cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    return cause;
}

bool isLink(zip_t *archive, zip_uint64_t index)
{
    constexpr zip_uint32_t unixTypeMask = 0170000;
    constexpr zip_uint32_t unixLink = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && ((attributes >> 16) & unixTypeMask) == unixLink;
}

/// The folder, with its slash, that holds all of \a paths but hidden ones; or nothing.
QString soleTopFolder(QStringList paths)
{
    paths.removeIf(isHidden);
    if (paths.isEmpty())
        return {};
    const QString top = paths.first().left(paths.first().indexOf(u'/') + 1);
    return std::ranges::all_of(paths, [&](const QString &path) { return path.startsWith(top); }) ? top
                                                                                                 : QString();
}

} // namespace

Result<void> checkPackLimits(qint64 entries, quint64 bytes)
{
    if (entries > limits::packEntries)
        return failure(Tr::tr("It has more entries than the limit of %1.").arg(limits::packEntries));
    if (bytes > limits::packBytes) {
        return failure(Tr::tr("Its files are larger than the pack size limit of %1 MB.")
                           .arg(limits::packBytes / limits::megabyte));
    }
    return {};
}

Result<std::shared_ptr<PackFiles>> PackFiles::open(const QString &zipPath)
{
    const auto unreadable = [&](const QString &cause) {
        return failure(Tr::tr("The pack \"%1\" cannot be opened: %2").arg(zipPath, cause));
    };
    if (!QFileInfo::exists(zipPath))
        return failure(missingFileMessage(zipPath));
    if (!QFileInfo(zipPath).isFile())
        return unreadable(Tr::tr("It is not an ordinary file."));

    int errorCode = 0;
    Archive archive(zip_open(QFile::encodeName(zipPath).constData(), ZIP_RDONLY, &errorCode), zip_discard);
    if (!archive) {
        return unreadable(errorCode == ZIP_ER_NOZIP ? Tr::tr("It is not a zip archive, or it is cut off.")
                                                    : causeOf(errorCode));
    }
    const Result<Entries> all = readEntries(archive.get());
    if (!all)
        return unreadable(all.error());

    const QString top = soleTopFolder(all->keys());
    Entries entries;
    for (const auto &[path, entry] : all->asKeyValueRange()) {
        if (path.startsWith(top))
            entries.insert(path.mid(top.size()), entry);
    }
    return std::make_shared<PackFiles>(std::move(archive), zipPath + u'/' + top, std::move(entries));
}

PackFiles::PackFiles(Archive archive, QString shownFolder, Entries entries)
    : m_archive(std::move(archive))
    , m_shownFolder(std::move(shownFolder))
    , m_entries(std::move(entries))
    , m_index(m_entries.keys())
    , m_hasLegacyNames(std::ranges::any_of(std::as_const(m_entries), &Entry::hasLegacyName))
{}

Result<PackFiles::Entries> PackFiles::readEntries(zip *archive)
{
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    Entries entries;
    quint64 bytes = 0;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(archive, index, ZIP_FL_ENC_GUESS, &stat) != 0)
            return failure(QString::fromUtf8(zip_strerror(archive)));
        bytes += std::min<quint64>(stat.size, limits::packBytes + 1);
        if (const Result<void> within = checkPackLimits(count, bytes); !within)
            return failure(within.error());

        const QString name = QString::fromUtf8(stat.name);
        if (name.endsWith(u'/') || name.endsWith(u'\\') || isLink(archive, index))
            continue;
        const Result<QString> path = cleanName(name);
        if (!path)
            return failure(path.error());
        if (!path->isEmpty() && !path->startsWith(u"__MACOSX/"))
            entries.insert(*path, {stat.index, stat.size,
                                   name != QString::fromUtf8(zip_get_name(archive, index, ZIP_FL_ENC_RAW))});
    }
    return entries;
}

Result<QString> PackFiles::find(const QString &name) const
{
    Result<QString> path = m_index.find(name);
    const auto isAscii = [](QChar character) { return character.unicode() < 0x80; };
    if (!path && m_hasLegacyNames && !std::ranges::all_of(name, isAscii) && cleanName(name))
        return failure(Tr::tr("The file \"%1\" cannot be found.").arg(name) + u' ' + legacyNamesMessage());
    return path;
}

QString PackFiles::legacyNamesMessage()
{
    return Tr::tr("The archive's file names are in another encoding than UTF-8. Zip the story again with "
                  "UTF-8 names, or with 'latchkey pack'.");
}

Result<QByteArray> PackFiles::read(const QString &name) const
{
    const Result<QString> path = find(name);
    if (!path)
        return failure(path.error());
    const Entry entry = m_entries.value(*path);
    if (entry.size > limits::fileBytes)
        return failure(fileTooLargeMessage(name));

    const QMutexLocker lock(&m_mutex);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
    if (!file)
        return failure(unreadableFileMessage(name, QString::fromUtf8(zip_strerror(m_archive.get()))));

    // Reading on past the stated size makes libzip check the checksum, and detects a false size.
    QByteArray content(qsizetype(entry.size), Qt::Uninitialized);
    char beyond = 0;
    const zip_int64_t got = zip_fread(file.get(), content.data(), entry.size);
    const zip_int64_t more = zip_fread(file.get(), &beyond, 1);
    if (got != content.size() || more != 0)
        return failure(unreadableFileMessage(name, Tr::tr("The pack is damaged.")));
    return content;
}

// A compressed entry cannot seek, so a large one is unpacked into a temporary file.
Result<std::unique_ptr<QIODevice>> PackFiles::stream(const QString &name) const
{
    const Entry entry = m_entries.value(find(name).value_or(QString()));
    auto copy = std::make_unique<QTemporaryFile>();
    if (entry.size <= limits::megabyte || entry.size > limits::fileBytes || !copy->open())
        return Files::stream(name);

    const QMutexLocker lock(&m_mutex);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
    if (!file)
        return failure(unreadableFileMessage(name, QString::fromUtf8(zip_strerror(m_archive.get()))));
    QByteArray piece(65'536, Qt::Uninitialized);
    zip_int64_t got = 0;
    while (copy->pos() <= qint64(entry.size)
           && (got = zip_fread(file.get(), piece.data(), piece.size())) > 0) {
        if (copy->write(piece.constData(), got) != got)
            return failure(unreadableFileMessage(name, copy->errorString()));
    }
    if (got != 0 || copy->pos() != qint64(entry.size))
        return failure(unreadableFileMessage(name, Tr::tr("The pack is damaged.")));
    copy->seek(0);
    return copy;
}

QStringList PackFiles::list(const QString &name) const
{
    return m_index.list(name);
}

QString PackFiles::displayPath(const QString &path) const
{
    return QDir::toNativeSeparators(m_shownFolder + path);
}

} // namespace latchkey
