#include "media/files/packfiles.h"

#include "media/files/diskfile.h"
#include "media/files/tr.h"

#include <QDateTime>

#include <zip.h>

namespace latchkey {

using files::Tr;

namespace {

/// \a content must outlive \a archive.
bool addFile(zip_t *archive, const QString &path, const QByteArray &content)
{
    zip_source_t *source = zip_source_buffer(archive, content.constData(), content.size(), 0);
    const zip_int64_t index = zip_file_add(archive, path.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    // An archive holds local times, so this one comes out the same in every time zone.
    const qint64 fixedTime = QDateTime(QDate(2000, 1, 1), QTime(12, 0)).toSecsSinceEpoch();
    // By default libzip lets everybody write to the unpacked file.
    constexpr zip_uint32_t unixReadOnlyForOthers = 0100644;
    return zip_file_set_mtime(archive, index, fixedTime, 0) == 0
           && zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, unixReadOnlyForOthers << 16)
                  == 0;
}

Result<QByteArray> zipped(const Files &files, const QStringList &paths)
{
    if (paths.isEmpty())
        return failure(Tr::tr("There are no files to pack."));

    QByteArrayList contents;
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, void (*)(zip_t *)> archive(
        zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    Q_CHECK_PTR(archive.get());
    zip_source_keep(buffer.get());

    quint64 bytes = 0;
    for (const QString &path : paths) {
        Result<QByteArray> content = files.read(path);
        if (!content)
            return content;
        bytes += content->size();
        if (const Result<void> within = checkPackLimits(paths.size(), bytes); !within)
            return failure(within.error());
        if (!addFile(archive.get(), path, contents.emplace_back(*content)))
            return failure(QString::fromUtf8(zip_strerror(archive.get())));
    }
    if (zip_close(archive.get()) != 0)
        return failure(QString::fromUtf8(zip_strerror(archive.get())));
    std::ignore = archive.release(); // Closing has freed it.

    zip_stat_t stat;
    zip_source_stat(buffer.get(), &stat);
    QByteArray pack(qsizetype(stat.size), Qt::Uninitialized);
    if (zip_source_open(buffer.get()) != 0
        || zip_source_read(buffer.get(), pack.data(), stat.size) != pack.size())
        return failure(QString::fromUtf8(zip_error_strerror(zip_source_error(buffer.get()))));
    return pack;
}

} // namespace

Result<void> writePack(const Files &files, QStringList paths, const QString &outPath)
{
    for (QString &path : paths)
        path = files.find(path).value_or(path);
    paths.removeDuplicates();
    paths.sort();

    const Result<QByteArray> pack = zipped(files, paths);
    if (!pack)
        return failure(Tr::tr("The pack \"%1\" cannot be written: %2").arg(outPath, pack.error()));
    return writeFile(outPath, *pack);
}

} // namespace latchkey
