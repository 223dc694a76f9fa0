#include "format/savefile.h"

#include "format/messagetext.h"
#include "format/tr.h"
#include "media/files/diskfile.h"

#include <QJsonDocument>

namespace latchkey {

using format::Tr;

namespace {

std::string textOf(const QJsonObject &save)
{
    return QJsonDocument(save).toJson(QJsonDocument::Compact).toStdString();
}

QString causeOf(const Message &message)
{
    return translated(message);
}

} // namespace

QJsonObject saveState(const Edition &edition, const State &state)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(writeSaveText({edition.story, state}))).object();
}

Result<Restored> restoreState(const Edition &edition, const QJsonObject &save)
{
    return readSaveText(edition, textOf(save)).map_error(causeOf);
}

Result<StoryIdentity> identityOf(const QJsonObject &save)
{
    return readIdentity(textOf(save)).map_error(causeOf);
}

Result<void> writeSave(const QString &path, const QJsonObject &save)
{
    return writeFile(path, QJsonDocument(save).toJson());
}

Result<QJsonObject> readSave(const QString &path)
{
    return readFile(path).and_then(parseSave);
}

Result<QJsonObject> parseSave(const QByteArray &bytes)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        return failure(Tr::tr("The save is damaged: %1.").arg(error.errorString()));
    return document.object();
}

} // namespace latchkey
