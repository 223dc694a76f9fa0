#include "media/files/names.h"

#include "media/files/filelimits.h"
#include "media/files/tr.h"

#include <algorithm>

namespace latchkey {

using files::Tr;

namespace {

bool isAbsolute(const QString &name)
{
    const bool hasDrive = name.size() >= 2 && name[1] == u':' && name[0].isLetter();
    return hasDrive || name.startsWith(u'/') || name.contains(u"://");
}

} // namespace

Result<QString> cleanName(const QString &name)
{
    const QString slashed = QString(name).replace(u'\\', u'/');
    if (isAbsolute(slashed))
        return failure(outsideStoryMessage(name));
    if (slashed.contains(QChar::Null))
        return failure(missingFileMessage(name));

    QStringList parts;
    for (const QString &part : slashed.split(u'/', Qt::SkipEmptyParts)) {
        if (part == u"..") {
            if (parts.isEmpty())
                return failure(outsideStoryMessage(name));
            parts.removeLast();
        } else if (part != u".") {
            parts.append(part);
        }
    }
    return parts.join(u'/');
}

QString foldedName(const QString &name)
{
    // Qt folds letter by letter. Going through upper case also joins "ß" with "SS".
    return name.normalized(QString::NormalizationForm_D).toUpper().toCaseFolded();
}

QString closestSpelling(const QStringList &spellings, const QString &wanted)
{
    const QString composed = wanted.normalized(QString::NormalizationForm_C);
    return *std::ranges::min_element(spellings, {}, [&](const QString &spelling) {
        return std::tuple(spelling != wanted, spelling.normalized(QString::NormalizationForm_C) != composed,
                          spelling);
    });
}

bool isHidden(const QString &path)
{
    return path.startsWith(u'.') || path.contains(u"/.");
}

QString missingFileMessage(const QString &name)
{
    return Tr::tr("The file \"%1\" does not exist.").arg(name);
}

QString outsideStoryMessage(const QString &name)
{
    return Tr::tr("The file \"%1\" lies outside the story's folder.").arg(name);
}

QString fileTooLargeMessage(const QString &name)
{
    return Tr::tr("The file \"%1\" is larger than the file size limit of %2 MB.")
        .arg(name, QString::number(limits::fileBytes / limits::megabyte));
}

QString unreadableFileMessage(const QString &name, const QString &cause)
{
    return Tr::tr("The file \"%1\" cannot be read: %2").arg(name, cause);
}

} // namespace latchkey
