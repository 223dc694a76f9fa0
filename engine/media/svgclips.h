#pragma once

#include <QHash>
#include <QSet>
#include <QString>

#include <vector>

class QXmlStreamAttributes;

namespace latchkey::media {

/// Tells whether an SVG looks any different without its clip paths, which Qt SVG ignores. Drawing programs
/// often clip to the whole page, or leave clips behind that nothing uses.
class SvgClips
{
public:
    // For the elements that are drawn:
    void open(const QString &name, const QXmlStreamAttributes &attributes);
    void addText(QStringView text);
    void close();

    /// For an element that is left out, and lies in \a depth others that are.
    void skip(const QString &name, const QXmlStreamAttributes &attributes, int depth);

    /// False only if it is sure that no clip takes more than half a pixel off the picture's edges.
    [[nodiscard]] bool mayCut(Qt::AspectRatioMode aspect) const;

private:
    struct Element
    {
        QString id;
        QString transform; ///< With those of its ancestors.
        bool holdsClipped = false;
    };

    struct Clip
    {
        QString transform;
        QString shapes; ///< As markup; only the plain ones.
    };

    void startClip(const QXmlStreamAttributes &attributes);

    std::vector<Element> m_open;
    QString m_size; ///< The root's attributes that give it, as markup.
    QHash<QString, Clip> m_clips;
    QString m_openClip;
    QSet<std::pair<QString, QString>> m_uses; ///< A clip's id, and the transform under which it clips.
    QSet<QString> m_holders;                  ///< The ids of what is or holds something clipped.
    QSet<QString> m_copied;                   ///< The ids that a `<use>` names.
    bool m_inDoubt = false;
};

} // namespace latchkey::media
