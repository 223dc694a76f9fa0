#include "construct2/assets.h"

#include "construct2/tr.h"
#include "media/files/names.h"
#include "media/sound/soundstream.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QMutex>
#include <QThreadPool>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

QString fileNameOf(QString name)
{
    return name.replace(u'\\', u'/').section(u'/', -1).simplified();
}

QString unreadable(const QString &file, const QImageReader &reader)
{
    return Tr::tr("The picture \"%1\" cannot be read: %2.").arg(file, reader.errorString());
}

QByteArray encoded(const QImage &image)
{
    // Tighter packing takes several times as long, and saves little.
    constexpr int quickly = 80;
    QBuffer buffer;
    image.save(&buffer, "PNG", quickly);
    return buffer.data();
}

} // namespace

Assets::Assets(const Files &files)
    : m_files(files)
{}

Assets::Cutting Assets::picture(const QString &file, QRect source, const QString &stem)
{
    const QString key =
        QString::asprintf("%d %d %d %d ", source.x(), source.y(), source.width(), source.height()) + file;
    if (!m_cuttings.contains(key))
        m_cuttings.insert(key, plan(file, source, stem));
    return m_cuttings.value(key);
}

Assets::Cutting Assets::plan(const QString &file, QRect source, const QString &stem)
{
    const auto lack = [&](const QString &cause) {
        return Cutting{lacking(file, cause), source.isEmpty() ? QSize() : source.size()};
    };
    if (!m_sheets.contains(file)) {
        Result<QByteArray> bytes = m_files.read(file);
        if (!bytes)
            return lack(bytes.error());
        QBuffer buffer(&*bytes);
        const QImageReader reader(&buffer);
        if (!reader.size().isValid())
            return lack(unreadable(file, reader));
        m_sheets[file] = {*bytes, reader.format(), reader.size()};
    }
    Sheet &sheet = m_sheets[file];
    const QRect whole(QPoint(), sheet.size);
    const QRect part = source.isEmpty() ? whole : source & whole;
    if (part.isEmpty())
        return lack(Tr::tr("A frame lies outside the picture \"%1\".").arg(file));

    const QString path =
        u"pictures/%1.%2"_s.arg(m_names.take(stem), QLatin1StringView(part == whole ? sheet.format : "png"));
    if (part == whole)
        m_contents.insert(path, sheet.bytes);
    else
        sheet.parts.insert(path, part);
    return {path, part.size()};
}

// Nearly all of an import's time goes here, so each sheet has a thread.
void Assets::cutPictures()
{
    QMutex results;
    const auto cut = [&](const QString &file, Sheet sheet) {
        QBuffer buffer(&sheet.bytes);
        QImageReader reader(&buffer);
        const QImage image = reader.read();
        for (const auto &[path, part] : sheet.parts.asKeyValueRange()) {
            const QByteArray content = encoded(image.copy(part));
            const QMutexLocker lock(&results);
            if (image.isNull())
                m_faults.insert(file, unreadable(file, reader));
            else
                m_contents.insert(path, content);
        }
    };
    QThreadPool pool;
    for (const auto &[file, sheet] : m_sheets.asKeyValueRange()) {
        if (!sheet.parts.isEmpty())
            pool.start(std::bind_front(cut, file, sheet));
    }
    pool.waitForDone();
}

QString Assets::sound(const QString &file)
{
    QString path = u"sounds/"_s + fileNameOf(file).toLower();
    if (m_contents.contains(path))
        return path;
    const Result<QByteArray> bytes = m_files.read(file);
    if (!bytes)
        return lacking(file, bytes.error());
    m_contents.insert(path, *bytes);
    return path;
}

QString Assets::allSounds(const QString &folder)
{
    for (const QString &file : m_files.list(folder)) {
        if (file.endsWith(u".ogg", Qt::CaseInsensitive))
            std::ignore = sound(file);
    }
    return u"sounds/"_s;
}

double Assets::secondsOf(const QString &file) const
{
    const Result<std::unique_ptr<SoundStream>> sound = openSound(m_files, file);
    return sound ? std::chrono::duration<double>((*sound)->duration()).count() : 0;
}

QString Assets::plain(QColor colour)
{
    if (colour.alpha() == 0)
        return drawing(u"clear"_s, {});
    return drawing(colour.name().sliced(1),
                   uR"(<rect width="100" height="20" fill="%1"/>)"_s.arg(colour.name()));
}

QString Assets::bar(int percent)
{
    return drawing(
        u"bar-%1"_s.arg(percent),
        uR"(<rect width="100" height="20" fill="#dddddd"/><rect width="%1" height="20" fill="#1a6fd4"/>)"_s
            .arg(percent));
}

QString Assets::drawing(const QString &name, const QString &shapes)
{
    QString path = u"pictures/drawn/%1.svg"_s.arg(name);
    m_contents.insert(
        path,
        uR"(<svg xmlns="http://www.w3.org/2000/svg" width="100" height="20" viewBox="0 0 100 20">%1</svg>)"_s
                .arg(shapes)
                .toUtf8()
            + '\n');
    return path;
}

/// Records that \a file cannot be used, and returns a path for it. The path stays inside the story's folder,
/// even if the name points outside the export.
QString Assets::lacking(const QString &file, const QString &cause)
{
    m_faults.insert(file, cause);
    const QString inside = cleanName(file).value_or(QString());
    return inside.trimmed().isEmpty() ? u"missing/_"_s + fileNameOf(file) : inside;
}

} // namespace latchkey::construct2
