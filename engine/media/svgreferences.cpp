#include "media/svgreferences.h"

#include "media/drawingwork.h"
#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/tr.h"

#include <QRegularExpression>
#include <QXmlStreamAttributes>

namespace latchkey::media {

namespace {

void checkDepth(qint64 depth)
{
    if (depth > limits::svgDepth) {
        throw Refusal{Tr::tr("Its elements refer to themselves, or lie deeper than the nesting limit of %1.")
                          .arg(limits::svgDepth)};
    }
}

} // namespace

void SvgReferences::open(const QXmlStreamAttributes &attributes)
{
    const size_t element = m_nodes.size();
    m_nodes.push_back({.objects = 1});
    if (!m_open.empty())
        m_nodes[m_open.back()].targets.push_back(element);
    m_open.push_back(element);
    checkDepth(std::ssize(m_open));
    if (element > 2 * limits::drawnObjects)
        DrawingWork::refuse();

    const auto referTo = [&](QStringView id) {
        const size_t target = nodeOfId(id);
        m_nodes[element].targets.push_back(target);
    };
    static const QRegularExpression url(QStringLiteral("url\\(\\s*[\"']?#([^)\"']*)"));
    for (const QXmlStreamAttribute &attribute : attributes) {
        const QStringView name = attribute.qualifiedName();
        const QStringView value = attribute.value();
        if (name == u"id" || name == u"xml:id") {
            const size_t id = nodeOfId(value);
            m_nodes[id].targets.push_back(element);
        } else if (name == u"xlink:href" && value.startsWith(u'#')) {
            referTo(value.sliced(1));
        } else if (name == u"d" || name == u"points") {
            constexpr qsizetype charactersPerObject = 256;
            m_nodes[element].objects += value.size() / charactersPerObject;
        } else if (value.contains(u"url(")) {
            for (const QRegularExpressionMatch &match : url.globalMatch(value.toString()))
                referTo(match.capturedView(1));
        }
    }
}

void SvgReferences::addText(QStringView text)
{
    constexpr qsizetype lettersPerObject = 8;
    m_nodes[m_open.back()].objects += text.trimmed().size() / lettersPerObject;
}

void SvgReferences::close()
{
    m_open.pop_back();
}

void SvgReferences::check()
{
    if (!m_nodes.empty())
        measure(0, 1);
}

size_t SvgReferences::nodeOfId(QStringView id)
{
    const QString key = id.trimmed().toString();
    if (!m_ids.contains(key)) {
        m_ids.insert(key, m_nodes.size());
        m_nodes.emplace_back();
    }
    return m_ids.value(key);
}

SvgReferences::Extent SvgReferences::measure(size_t node, int depth)
{
    checkDepth(depth);
    if (!m_nodes[node].extent) {
        Extent extent = {.objects = m_nodes[node].objects};
        for (const size_t target : m_nodes[node].targets) {
            const Extent inner = measure(target, depth + 1);
            extent = {extent.objects + inner.objects, std::max(extent.depth, inner.depth + 1)};
        }
        if (extent.objects > limits::drawnObjects)
            DrawingWork::refuse();
        m_nodes[node].extent = extent;
    }
    checkDepth(depth + m_nodes[node].extent->depth);
    return *m_nodes[node].extent;
}

} // namespace latchkey::media
