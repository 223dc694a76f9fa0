#pragma once

#include "media/svg/document.h"

#include <QHash>
#include <QSet>

namespace latchkey::media::svg {

/// Finds the elements of a tree that does not change meanwhile.
class Ids
{
public:
    explicit Ids(const Element &root)
    {
        forEachElement(root, [&](const Element &element) {
            if (const QString id = element.attribute(u"id"); !id.isEmpty() && !m_elements.contains(u'#' + id))
                m_elements.insert(u'#' + id, &element);
            if (element.name == u"use")
                m_used += element.attribute(u"href");
        });
    }

    /// What the `href` of \a element names, or null.
    [[nodiscard]] const Element *target(const Element &element) const
    {
        return m_elements.value(element.attribute(u"href"));
    }

    /// What \a element shows if it is a `<use>`, or null.
    [[nodiscard]] const Element *shownBy(const Element &element) const
    {
        return element.name == u"use" ? target(element) : nullptr;
    }

    /// What the first `url()` in \a value names, or null.
    [[nodiscard]] const Element *inUrl(const QString &value) const
    {
        return m_elements.value(urlsIn(value).value(0));
    }

    /// Whether a `<use>` shows \a element.
    [[nodiscard]] bool isUsed(const Element &element) const
    {
        return !m_used.isEmpty() && m_used.contains(u'#' + element.attribute(u"id"));
    }

private:
    QSet<QString> m_used;
    QHash<QString, const Element *> m_elements;
};

} // namespace latchkey::media::svg
