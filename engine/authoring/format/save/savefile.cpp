#include "format/save/savefile.h"

#include "format/save/outlinejson.h"
#include "format/save/savereader.h"
#include "format/save/savewriter.h"
#include "format/save/storyidentity.h"
#include "format/tr.h"
#include "media/files/diskfile.h"

#include <QJsonDocument>

namespace latchkey {

using format::Tr;
using namespace save;

QString Damage::message() const
{
    return Tr::tr("The save is damaged: '%1' is missing or wrong.").arg(excerpt(part));
}

Result<Restored> restoreState(const LoadedStory &story, const QJsonObject &save)
{
    const double version = save[u"latchkeySave"].toDouble();
    if (version < 1)
        return failure(Tr::tr("This is not a Latchkey save."));
    if (version > saveFormat)
        return failure(
            Tr::tr("The save has the format %1, which needs a newer version of Latchkey.").arg(version));
    const Result<StoryIdentity> origin = StoryIdentity::of(save);
    if (!origin)
        return failure(origin.error());
    if (!origin->continuesAs(StoryIdentity::of(story)))
        return failure(Tr::tr("The save belongs to another story."));
    try {
        const Field root({}, save);
        if (const QString location = root[u"game"][u"location"].text();
            !story.names.locations.contains(location))
            return failure(Tr::tr("The game was saved in the location '%1', which the story no longer has.")
                               .arg(excerpt(location)));
        const std::optional<Outline> outline =
            version < 2 ? std::nullopt : std::optional(readOutline(root[u"story"][u"outline"]));
        return SaveReader(story, outline ? &*outline : nullptr).read(root[u"game"]);
    } catch (const Damage &damage) {
        return failure(damage.message());
    }
}

Restored carryOver(const LoadedStory &from, const State &state, const LoadedStory &to)
{
    const QJsonObject game = writeGame(from, state, Things::Changed);
    return SaveReader(to, from.story.outline.get(), ThingKeys(from))
        .read(Field(QStringLiteral("game"), game));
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
