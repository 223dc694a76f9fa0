#include "media/svg/cascade.h"

#include "media/drawingwork.h"
#include "media/medialimits.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

struct Selector
{
    QStringList parts; ///< Such as `rect`, `.wall` and `#door`, which an element must all have.
    Declarations declarations;
    qsizetype specificity = 0;
};

Selector selectorOf(const Rule &rule)
{
    static const QRegularExpression condition(uR"(\[[^\]]*\]|::?[\w-]+(?:\([^)]*\))?)"_s);
    static const QRegularExpression combinator(uR"([\s>+~])"_s);
    static const QRegularExpression part(uR"([.#]?[^.#*]+)"_s);
    const QString plain = QString(rule.selector).replace(u":root"_s, u"svg"_s).remove(condition);
    const QString subject = plain.mid(plain.lastIndexOf(combinator) + 1);

    Selector selector = {.declarations = rule.declarations,
                         .specificity = 100 * plain.count(u'#') + plain.count(u'.')};
    for (const QRegularExpressionMatch &match : part.globalMatch(subject))
        selector.parts += match.captured();
    // A rule that may not apply must not make an element look cheap.
    if (subject != rule.selector)
        selector.declarations.removeIf([](const Declaration &entry) { return entry.value == u"none"; });
    return selector;
}

QStringList partsOf(const Element &element)
{
    QStringList parts = {QString(), element.name, u'#' + element.attribute(u"id")};
    for (const QString &name : element.attribute(u"class").simplified().split(u' ', Qt::SkipEmptyParts))
        parts += u'.' + name;
    return parts;
}

} // namespace

void matchRules(Document &document)
{
    if (document.sheet.rules.isEmpty())
        return;
    std::vector<Selector> selectors;
    for (const Rule &rule : std::as_const(document.sheet.rules)) {
        if (!rule.selector.contains(u":hover") && !rule.selector.contains(u":active"))
            selectors.push_back(selectorOf(rule));
    }
    std::ranges::stable_sort(selectors, {}, &Selector::specificity);
    QHash<QString, QList<const Selector *>> byLastPart;
    for (const Selector &selector : selectors)
        byLastPart[selector.parts.isEmpty() ? QString() : selector.parts.last()] += &selector;

    qint64 steps = 0;
    forEachElement(document.root, [&](Element &element) {
        const QStringList parts = partsOf(element);
        QList<const Selector *> candidates;
        for (const QString &part : parts)
            candidates += byLastPart.value(part);
        std::ranges::sort(candidates);
        for (const Selector *selector : std::as_const(candidates)) {
            if (std::ranges::all_of(selector->parts,
                                    [&](const QString &part) { return parts.contains(part); }))
                element.matched += selector->declarations;
        }
        steps += candidates.size() + element.matched.size();
        if (steps > 20 * limits::drawnObjects)
            DrawingWork::refuse();
    });
}

} // namespace latchkey::media::svg
