#pragma once

#include <QHash>
#include <QString>

#include <vector>

class QXmlStreamAttributes;

namespace latchkey::media {

/// Which elements of an SVG hold or refer to which, to tell how large it becomes once `<use>` and the like
/// are followed. Throws Refusal.
class SvgReferences
{
public:
    void open(const QXmlStreamAttributes &attributes);
    void addText(QStringView text);
    void close();

    /// Refuses a picture that is too deep or too large, or that holds itself.
    void check();

private:
    struct Extent
    {
        qint64 objects = 0;
        int depth = 0;
    };

    /// An element, or an id, which leads to every element that has it.
    struct Node
    {
        qint64 objects = 0;
        std::vector<size_t> targets;
        std::optional<Extent> extent;
    };

    size_t nodeOfId(QStringView id);
    Extent measure(size_t node, int depth);

    std::vector<Node> m_nodes;
    std::vector<size_t> m_open;
    QHash<QString, size_t> m_ids;
};

} // namespace latchkey::media
