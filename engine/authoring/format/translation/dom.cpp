#include "format/translation/dom.h"

namespace latchkey::dom {

std::vector<QDomNode> childrenOf(const QDomNode &parent)
{
    std::vector<QDomNode> children;
    for (QDomNode child = parent.firstChild(); !child.isNull(); child = child.nextSibling())
        children.push_back(child);
    return children;
}

void setText(QDomElement element, const QString &text)
{
    for (const QDomNode &child : childrenOf(element)) {
        if (!child.isComment())
            element.removeChild(child);
    }
    element.appendChild(element.ownerDocument().createTextNode(text));
}

QDomElement childOrNew(QDomElement parent, const QString &name)
{
    const QDomElement child = parent.firstChildElement(name);
    return child.isNull() ? parent.appendChild(parent.ownerDocument().createElement(name)).toElement()
                          : child;
}

} // namespace latchkey::dom
