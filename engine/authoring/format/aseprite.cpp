#include "format/aseprite.h"

#include "format/compile/fingerprints.h"
#include "format/tr.h"

#include <QRegularExpression>
#include <QSet>
#include <nlohmann/json.hpp>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

/// The hash form tells the order of its frames only by that of its keys, which QJsonObject would sort.
using Json = nlohmann::ordered_json;

constexpr qsizetype mostBytes = 4 << 20;
constexpr int deepest = 16;
constexpr std::size_t mostFramesOfAllTags = 100'000;

/// Stops the reading.
struct Fault
{
    QString cause;
};

QRect boxOf(const Json &corner, const Json &size)
{
    const auto length = [](const Json &number) {
        constexpr double longest = 999'999;
        if (const double value = number; value >= 0 && value <= longest)
            return qRound(value);
        throw Fault{Tr::tr("a frame has an impossible place or size")};
    };
    return {length(corner.at("x")), length(corner.at("y")), length(size.at("w")), length(size.at("h"))};
}

/// Aseprite writes the picture's name as seen from the JSON file. Older versions wrote its whole path.
QString pictureOf(const Json &meta, const Files &files, const QString &name)
{
    const QString folder = name.chopped(withoutFolders(name).size());
    const QString written = QString::fromStdString(meta.value("image", ""));
    if (written.isEmpty())
        return name.chopped(".json"_L1.size()) + u".png"_s;
    return files.find(folder + written).value_or(folder + withoutFolders(written));
}

AsepriteSheet::Frame frameOf(const Json &json, const QString &file)
{
    if (json.value("rotated", false))
        throw Fault{Tr::tr("its frames are rotated; export it without rotation")};
    Cutout picture{file, boxOf(json.at("frame"), json.at("frame"))};
    if (json.contains("spriteSourceSize") && json.contains("sourceSize")) {
        const QRect untrimmed = boxOf(json["spriteSourceSize"], json["sourceSize"]);
        if (untrimmed != QRect(QPoint(), picture.part->size()))
            picture.untrimmed = untrimmed;
    }
    constexpr double usualMilliseconds = 100;
    return {picture, std::max(json.value("duration", usualMilliseconds), 1.0)};
}

AsepriteSheet::Animation animationOf(const Json &tag, std::size_t frameCount)
{
    AsepriteSheet::Animation animation{QString::fromStdString(tag.at("name")).simplified()};
    const double from = tag.at("from");
    const double to = tag.at("to");
    if (from < 0 || to < from || to >= static_cast<double>(frameCount))
        throw Fault{Tr::tr("the tag '%1' has frames that are not in it; export all frames, empty ones too")
                        .arg(animation.name)};
    std::vector<std::size_t> &frames = animation.frames;
    for (auto frame = static_cast<std::size_t>(from); frame <= static_cast<std::size_t>(to); ++frame)
        frames.push_back(frame);

    const std::string direction = tag.value("direction", "forward");
    if (direction.ends_with("reverse"))
        std::ranges::reverse(frames);
    for (std::size_t back = frames.size() - 1; direction.starts_with("pingpong") && back > 1;)
        frames.push_back(frames[--back]);
    // Aseprite writes this number as a text. Each way of a ping-pong counts as one.
    const Json repeat = tag.value("repeat", Json(0));
    const double ways = repeat.is_string() ? QString::fromStdString(repeat).toDouble() : repeat.get<double>();
    animation.repeats = direction.starts_with("pingpong") ? std::ceil(ways / 2) : ways;
    return animation;
}

/// A tool that sorts JSON keys puts frame 10 before frame 2 in the hash form. So if the names differ only in
/// their last number, the frames are ordered by that.
std::vector<const Json *> inOrder(const Json &frames)
{
    static const QRegularExpression lastNumber(uR"((?<!\d)\d+(?=\D*$))"_s);
    std::vector<std::pair<qint64, const Json *>> numbered;
    QSet<QString> stems;
    for (const auto &frame : frames.items()) {
        QString name = QString::fromStdString(frame.key());
        numbered.emplace_back(lastNumber.match(name).capturedView().toLongLong(), &frame.value());
        stems.insert(name.remove(lastNumber));
    }
    if (stems.size() == 1)
        std::ranges::stable_sort(numbered, {}, &decltype(numbered)::value_type::first);
    std::vector<const Json *> ordered(numbered.size());
    std::ranges::transform(numbered, ordered.begin(), [](const auto &frame) { return frame.second; });
    return ordered;
}

AsepriteSheet sheetOf(const Json &json, const Files &files, const QString &name)
{
    const Json meta = json.value("meta", Json::object());
    const QString picture = pictureOf(meta, files, name);
    AsepriteSheet sheet;
    for (const Json *frame : inOrder(json.at("frames")))
        sheet.frames.push_back(frameOf(*frame, picture));
    if (sheet.frames.empty())
        throw Fault{Tr::tr("it has no frames")};

    Json tags = meta.value("frameTags", Json::array());
    if (tags.empty())
        tags = Json::array({{{"name", "all"}, {"from", 0}, {"to", sheet.frames.size() - 1}}});
    for (std::size_t used = 0; const Json &tag : tags) {
        used += sheet.animations.emplace_back(animationOf(tag, sheet.frames.size())).frames.size();
        if (used > mostFramesOfAllTags)
            throw Fault{Tr::tr("its tags have more frames than the limit of %1").arg(mostFramesOfAllTags)};
    }
    return sheet;
}

Json parse(const QByteArray &content)
{
    if (content.size() > mostBytes)
        throw Fault{Tr::tr("it is larger than the limit of %1 MB").arg(mostBytes >> 20)};
    return Json::parse(content.begin(), content.end(),
                       [](int depth, Json::parse_event_t, const Json &) { return depth < deepest; });
}

} // namespace

bool isAsepriteSheet(QStringView name)
{
    return name.endsWith(u".json", Qt::CaseInsensitive);
}

Result<AsepriteSheet> readAsepriteSheet(const Files &files, const QString &name)
{
    const auto refusal = [&](const QString &cause) {
        return failure(Tr::tr("the sprite sheet '%1' cannot be read: %2").arg(name, cause));
    };
    return files.read(name).and_then([&](const QByteArray &content) -> Result<AsepriteSheet> {
        try {
            return sheetOf(parse(content), files, name);
        } catch (const Fault &fault) {
            return refusal(fault.cause);
        } catch (const Json::parse_error &error) {
            const qsizetype line = content.left(static_cast<qsizetype>(error.byte)).count('\n') + 1;
            return refusal(Tr::tr("its line %1 is not JSON in UTF-8").arg(line));
        } catch (const Json::exception &) {
            return refusal(Tr::tr("it is not the JSON data that Aseprite exports"));
        }
    });
}

} // namespace latchkey
