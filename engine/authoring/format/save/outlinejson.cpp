#include "format/save/outlinejson.h"

#include <QtEndian>

namespace latchkey::save {

using namespace Qt::StringLiterals;

namespace {

std::uint32_t readWhole(const Field &field, double highest)
{
    if (field.amount() > highest)
        throw Damage{field.name()};
    return static_cast<std::uint32_t>(field.amount());
}

} // namespace

QString toJson(const Sketch &sketch)
{
    const std::vector<std::uint32_t> &hashes = sketch.hashes();
    QByteArray bytes(std::ssize(hashes) * qsizetype{sizeof(quint32)}, Qt::Uninitialized);
    for (std::size_t index = 0; index < hashes.size(); ++index)
        qToBigEndian(hashes[index], bytes.data() + index * sizeof(quint32));
    return QString::fromLatin1(bytes.toBase64());
}

Sketch readSketch(const Field &sketch)
{
    const QByteArray bytes = QByteArray::fromBase64(sketch.text().toLatin1());
    Sketch read;
    for (qsizetype offset = 0; offset + qsizetype{sizeof(quint32)} <= bytes.size(); offset += sizeof(quint32))
        read.add(qFromBigEndian<quint32>(bytes.data() + offset));
    return read;
}

QJsonArray toJson(const Outline &outline)
{
    QJsonArray entries;
    for (const Landmark &landmark : outline.landmarks) {
        QJsonObject entry{{u"kind"_s, static_cast<int>(landmark.kind)},
                          {u"exact"_s, qint64{landmark.content.exact}},
                          {u"shape"_s, qint64{landmark.content.shape}}};
        const auto add = [&](QStringView key, const QString &text) {
            if (!text.isEmpty())
                entry[key] = text;
        };
        if (landmark.parent)
            entry[u"parent"] = qint64{landmark.parent.value};
        add(u"key", QString::fromStdString(landmark.key));
        add(u"name", QString::fromStdString(landmark.name));
        add(u"label", QString::fromStdU16String(landmark.label));
        add(u"head", toJson(landmark.head));
        add(u"logic", toJson(landmark.content.logic));
        add(u"text", toJson(landmark.content.text));
        entries.append(entry);
    }
    return entries;
}

Outline readOutline(const Field &outline)
{
    constexpr double highestDigest = std::numeric_limits<std::uint32_t>::max();
    Outline read;
    for (const Field &entry : outline.elements()) {
        const auto text = [&](QStringView key) { return entry.has(key) ? entry[key].text() : QString(); };
        const auto sketch = [&](QStringView key) {
            return entry.has(key) ? readSketch(entry[key]) : Sketch();
        };
        const double lastIndex = static_cast<double>(read.landmarks.size()) - 1;
        read.landmarks.add(
            {.kind =
                 static_cast<Landmark::Kind>(readWhole(entry[u"kind"], static_cast<int>(Landmark::lastKind))),
             .parent = entry.has(u"parent") ? Index<Landmark>{readWhole(entry[u"parent"], lastIndex)}
                                            : Index<Landmark>{},
             .key = text(u"key").toStdString(),
             .name = text(u"name").toStdString(),
             .label = text(u"label").toStdU16String(),
             .head = sketch(u"head"),
             .content = {readWhole(entry[u"exact"], highestDigest), readWhole(entry[u"shape"], highestDigest),
                         sketch(u"logic"), sketch(u"text")}});
    }
    return read;
}

} // namespace latchkey::save
