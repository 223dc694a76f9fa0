#include "format/actions/actions.h"

#include "format/tr.h"
#include "model/answers.h"

namespace latchkey::elements {

using format::Tr;
using namespace latchkey::action;
using namespace Qt::StringLiterals;

namespace {

/// Warns of each text of \a answer that can never lead to it.
void checkReachable(BodyCompiler &in, const Node &node, const Choice &answer, std::span<const Choice> earlier)
{
    const auto fixedTexts = [](const Choice &choice) {
        return choice.answers.insertions.empty() ? alternativesOf(choice.answers.literal)
                                                 : std::vector<std::string>();
    };
    if (!earlier.empty() && earlier.back().answers.empty()) {
        in.unit().diagnostics.warning(
            node.nameSpan, Tr::tr("this answer is never reached, since the one before it takes every text"));
        return;
    }
    for (const std::string &text : answer.answers.empty() ? std::vector<std::string>() : fixedTexts(answer)) {
        const auto takesIt = [&](const Choice &other) {
            return std::ranges::any_of(fixedTexts(other), std::bind_front(isSameAnswer, text));
        };
        if (std::ranges::any_of(earlier, takesIt))
            in.unit().diagnostics.warning(
                node.attribute(u"is").span,
                Tr::tr("an earlier answer takes '%1'").arg(excerpt(QString::fromStdString(text))));
    }
}

Effect ask(BodyCompiler &in, const Node &node)
{
    // The check is quadratic, so it stops at a length that only generated lists pass.
    constexpr std::size_t mostChecked = 100;
    const Written &variable = node.attribute(u"variable");
    Question question{in.unit().prose(node.attribute(u"text"), in.site()),
                      in.unit().prose(node.attribute(u"value"), in.site()), in.settable(variable)};
    if (question.store && question.store->type == Type::Collection) {
        in.unit().diagnostics.error(
            variable.span, Tr::tr("'%1' holds neither a text nor a number").arg(excerpt(variable.value)));
        question.store.reset();
    }
    Menu menu{.key = in.key(node, "ask", node.id().collapsed()), .question = std::move(question)};
    for (const Node &child : node.children) {
        if (child.tag != Tag::Answer)
            continue;
        Choice answer{.then = Choice::Then::Back,
                      .body = in.nestedBody(Body::Kind::Choice, child),
                      .answers = in.unit().prose(child.attribute(u"is"), in.site())};
        // The front ends normalise typed text to NFC, so the answers must be in NFC too.
        if (answer.answers.insertions.empty())
            answer.answers.literal = QString::fromStdString(answer.answers.literal)
                                         .normalized(QString::NormalizationForm_C)
                                         .toStdString();
        if (menu.choices.size() < mostChecked)
            checkReachable(in, child, answer, menu.choices);
        in.appendAll(child, answer.body);
        menu.choices.push_back(std::move(answer));
    }
    if (menu.choices.empty() || !menu.choices.back().answers.empty())
        menu.choices.push_back({.then = Choice::Then::Back, .body = in.nestedBody(Body::Kind::Choice, node)});
    return OfferChoices{in.story().menus.add(std::move(menu))};
}

Effect attach(BodyCompiler &in, const Node &node)
{
    const Written &to = node.attribute(u"to");
    const ThingRef thing = in.subject(node);
    const ThingRef carrier = in.resolver().thing(ValueKind::Thing, to, {}, in.site());
    if (thing.thing && in.story().things[thing.thing].walker)
        in.unit().diagnostics.error(
            node.text.span,
            Tr::tr("'%1' walks, and so cannot be attached; use 'follow'").arg(excerpt(node.text.value)));
    return given(thing && (carrier || to.isBlank()),
                 Attach{thing, carrier, node.attribute(u"turns").flag().value_or(false)});
}

} // namespace

Elements puzzleActions()
{
    return {
        {.tag = Tag::Ask,
         .name = "ask"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Asks the player to type a text."),
         .attributes = {{"text"_L1, {V::Prose}},
                        {"variable"_L1, {V::Variable}},
                        {"value"_L1, {V::Prose}},
                        {"id"_L1, {V::Id}}},
         .children = {Tag::Answer},
         .compile = ask},
        {.tag = Tag::Answer,
         .name = "answer"_L1,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary",
             "What follows if the player types one of these texts, or without any, whatever else."),
         .attributes = {{"is"_L1, {V::Prose}}},
         .children = {Tag::Block}},
        {.name = "snap"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Puts the dragged thing on its target, and attaches it there."),
         .compile = [](BodyCompiler &, const Node &) -> Effect { return Snap{}; }},
        {.name = "attach"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Makes a thing move with another, or sets it free."),
         .text = needs(V::Thing),
         .attributes = {{"to"_L1, {V::Thing}}, {"turns"_L1, {V::Flag}}, {"location"_L1, {V::Location}}},
         .compile = attach},
    };
}

} // namespace latchkey::elements
