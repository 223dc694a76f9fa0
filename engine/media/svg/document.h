#pragma once

#include "media/svg/css.h"

#include <vector>

namespace latchkey::media::svg {

/// An element of an SVG, or a run of its text.
struct Element
{
    struct Attribute
    {
        QString name;
        QString value;
    };

    QString name;                ///< Empty for text.
    QList<Attribute> attributes; ///< Without `style`. An `xlink:href` is named `href`.
    std::vector<Element> children;
    QString text;
    Declarations style;
    Declarations matched;   ///< From the style sheet, weakest first; see matchRules().
    qint64 imagePixels = 0; ///< Of the picture that was embedded in it.

    /// Empty if there is none.
    [[nodiscard]] QString attribute(QStringView key) const;
    /// An empty \a value removes it.
    void setAttribute(const QString &key, const QString &value);

    /// What its style, the style sheet or an attribute says, in that order. Nothing is inherited.
    [[nodiscard]] QString property(QStringView key) const;
    /// Replaces the \a inherited value of a property, if it has one of its own.
    void cascade(QString &inherited, QStringView key) const;
    void setProperty(const QString &key, const QString &value) { style.append({key, value, true}); }

    [[nodiscard]] bool isPicture() const { return name == u"image" || name == u"feImage"; }
};

/// An SVG without its scripts, its entities and the notes of drawing programs.
struct Document
{
    Element root;
    StyleSheet sheet; ///< All `<style>` elements, which are not in the tree.
};

/// Calls \a visit for \a element and then for all elements within it.
template <typename AnyElement, typename Visit>
void forEachElement(AnyElement &element, const Visit &visit)
{
    visit(element);
    for (AnyElement &child : element.children) {
        if (!child.name.isEmpty())
            forEachElement(child, visit);
    }
}

/// Reads an SVG or SVGZ. Throws Refusal.
[[nodiscard]] Document readDocument(const QByteArray &content);
[[nodiscard]] QByteArray toXml(const Document &document);

// Each of these throws a Refusal that names the limit.
void checkSvgSize(qint64 bytes);
void checkSvgDepth(int depth);
void checkLinkedFiles(int count, qint64 bytes);

} // namespace latchkey::media::svg
