#include "editor/outline/poses.h"

#include "editor/project/edits.h"
#include "editor/project/importing.h"
#include "editor/tr.h"
#include "format/aseprite.h"
#include "scene/stance.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// The pose that a file called \a name belongs to, and the number of its frame. Words before a walker's pose
/// are left out, so "Ada_walk_left_02" is frame 2 of "walk-left".
std::pair<QString, int> frameNamed(const QString &name)
{
    static const QRegularExpression numbered(uR"(^(.+?)(\d*)$)"_s);
    static const QRegularExpression gap(uR"([\s_.-]+)"_s);
    const QRegularExpressionMatch parts = numbered.match(name.toLower());
    const QStringList words = parts.captured(1).split(gap, Qt::SkipEmptyParts);
    for (qsizetype first = 0; first < words.size(); ++first) {
        if (const QString id = words.sliced(first).join(u'-'); isWalkersPose(id.toStdString()))
            return {id, parts.captured(2).toInt()};
    }
    return {words.isEmpty() ? u"pose"_s : words.join(u'-'), parts.captured(2).toInt()};
}

Node poseOf(const QString &id, const std::multimap<int, QString> &frames)
{
    if (frames.size() == 1)
        return draft(Tag::Pose, {{u"id"_s, id}, {u"picture"_s, frames.begin()->second}});
    Node pose = draft(Tag::Pose, {{u"id"_s, id}});
    for (const auto &[number, picture] : frames)
        pose.children.push_back(draft(Tag::Frame, {}, picture));
    return pose;
}

} // namespace

bool addPosesFrom(Project &project, const Address &owner, const QStringList &paths)
{
    std::map<QString, std::multimap<int, QString>> poses;
    QStringList sheets;
    for (const QString &path : std::set(paths.begin(), paths.end())) {
        const QDir folder = project.document().folder();
        const Result<QString> picture =
            isAsepriteSheet(path) ? importSheet(folder, path) : importAsset(folder, path, ValueKind::Picture);
        if (!picture) {
            emit project.noticePosted(picture.error());
            return false;
        }
        const auto [id, number] = frameNamed(QFileInfo(path).completeBaseName());
        if (isAsepriteSheet(path))
            sheets += *picture;
        else
            poses[id].emplace(number, *picture);
    }
    Edits edits(project);
    const bool done = edits.asOneStep(Tr::tr("Add Poses"), [&] {
        const auto addSheet = [&](const QString &name) {
            return edits.add(owner, draft(Tag::Poses, {{u"from"_s, name}}));
        };
        return std::ranges::all_of(sheets, addSheet) && std::ranges::all_of(poses, [&](const auto &pose) {
                   const Address namesake = owner + Address{AddressSegment{Tag::Pose, pose.first}};
                   return (!project.node(namesake) || edits.remove({namesake}))
                          && edits.add(owner, poseOf(pose.first, pose.second));
               });
    });
    project.select(owner);
    return done;
}

} // namespace latchkey::editor
