#include "construct2/assets.h"

#include "construct2/tr.h"
#include "media/files/cutout.h"
#include "media/files/fontfile.h"
#include "media/files/names.h"
#include "media/sound/soundstream.h"
#include "model/collection.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QStringDecoder>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

QString fileNameOf(QString name)
{
    return name.replace(u'\\', u'/').section(u'/', -1).simplified();
}

/// The file's own name without its ending, in characters that are safe anywhere.
QString stemOf(const QString &file)
{
    static const QRegularExpression odd(uR"([^\p{L}\p{N}_-])"_s);
    const QString stem = QFileInfo(fileNameOf(file)).completeBaseName().remove(odd).left(100);
    return stem.isEmpty() ? u"unnamed"_s : stem;
}

} // namespace

Assets::Assets(const Files &files)
    : m_files(files)
{}

Assets::Picture Assets::picture(const QString &file, QRect source)
{
    if (!m_pictures.contains(file))
        m_pictures.insert(file, copyPicture(file));
    Picture sheet = m_pictures.value(file);
    if (source.isEmpty() || source == QRect(QPoint(), sheet.size))
        return sheet;
    if (!sheet.size.isValid())
        return {sheet.path, source.size()};
    const QRect part = source & QRect(QPoint(), sheet.size);
    if (part.isEmpty())
        return {recordFault(file, Tr::tr("A frame lies outside the picture \"%1\".").arg(file)),
                source.size()};
    return {Cutout{sheet.path, part}.name(), part.size()};
}

Assets::Picture Assets::copyPicture(const QString &file)
{
    Result<QByteArray> bytes = m_files.read(file);
    if (!bytes)
        return {recordFault(file, bytes.error())};
    QBuffer buffer(&*bytes);
    const QImageReader reader(&buffer);
    if (!reader.size().isValid())
        return {recordFault(
            file, Tr::tr("The picture \"%1\" cannot be read: %2.").arg(file, reader.errorString()))};
    const QString path =
        u"pictures/%1.%2"_s.arg(m_names.take(stemOf(file)), QLatin1StringView(reader.format()));
    m_contents.insert(path, *bytes);
    return {path, reader.size()};
}

QString Assets::font(const QStringList &files)
{
    QMap<QString, QString> faults;
    for (const QString &file : files) {
        const Result<QByteArray> bytes = readFontFile(m_files, file);
        if (!bytes) {
            faults.insert(file, bytes.error());
            continue;
        }
        QString path = u"fonts/%1.%2"_s.arg(m_names.take(stemOf(file)), QFileInfo(file).suffix().toLower());
        m_contents.insert(path, *bytes);
        return path;
    }
    m_faults.insert(faults);
    return {};
}

std::optional<QString> Assets::textOf(const QString &file)
{
    const Result<QByteArray> bytes = m_files.read(file);
    if (bytes) {
        QStringDecoder decode(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8));
        return QString(decode(*bytes)).replace(u"\r\n"_s, u"\n"_s);
    }
    m_faults.insert(file, bytes.error());
    return std::nullopt;
}

void Assets::addText(const QString &file)
{
    const std::optional<QString> text = m_texts.contains(file.toLower()) ? std::nullopt : textOf(file);
    if (!text)
        return;
    if (const qsizetype bytes = m_textBytes + text->toUtf8().size() + file.toUtf8().size();
        std::cmp_less_equal(bytes, limits::cellBytes)) {
        m_texts.insert(file.toLower(), *text);
        m_textBytes = bytes;
    } else {
        m_faults.insert(
            file,
            Tr::tr("\"%1\" is left out, since the files that the game requests pass the limit of %2 MB.")
                .arg(file, QString::number(limits::cellBytes >> 20U)));
    }
}

void Assets::addTexts(const QString &ending)
{
    for (const QString &file : m_files.list()) {
        if (file.endsWith(ending, Qt::CaseInsensitive))
            addText(file);
    }
}

QString Assets::sound(const QString &file)
{
    QString path = u"sounds/"_s + fileNameOf(file).toLower();
    if (m_contents.contains(path))
        return path;
    const Result<QByteArray> bytes = m_files.read(file);
    if (!bytes)
        return recordFault(file, bytes.error());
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
QString Assets::recordFault(const QString &file, const QString &cause)
{
    m_faults.insert(file, cause);
    const QString inside = cleanName(file).value_or(QString());
    return inside.trimmed().isEmpty() ? u"missing/_"_s + fileNameOf(file) : inside;
}

} // namespace latchkey::construct2
