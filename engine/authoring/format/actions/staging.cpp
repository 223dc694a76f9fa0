#include "format/actions/actions.h"

#include "format/compile/poses.h"

namespace latchkey::elements {

using namespace latchkey::action;
using namespace Qt::StringLiterals;

Elements stagingActions()
{
    return {
        {.tag = Tag::Say,
         .name = "say"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Shows a line in a bubble at whoever speaks."),
         .text = needs(V::Prose),
         .attributes = {{"speaker"_L1, {V::Thing}}, {"voice"_L1, {V::Sound}}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const Written &speaker = node.attribute(u"speaker");
             const bool isByHero = in.resolver().meansHero(speaker);
             return Print{in.prose(node),
                          isByHero ? ThingRef()
                                   : in.resolver().thing(ValueKind::Thing, speaker, {}, in.site()),
                          in.unit().file(ValueKind::Sound, node.attribute(u"voice")), isByHero};
         }},
        {.tag = Tag::Choices,
         .name = "choices"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Offers the player things to say."),
         .attributes = {{"id"_L1, {V::Id}}},
         .children = {Tag::Choice},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect { return in.choices(node); }},
        {.tag = Tag::Pause,
         .name = "pause"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Lets so many seconds pass on screen."),
         .text = needs(V::Number),
         .compile = [](BodyCompiler &, const Node &node) -> Effect { return Pause{seconds(node.text, 0)}; }},
        {.name = "show"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Covers the stage with a picture and a caption for a while."),
         .text = {V::Prose},
         .attributes = {{"picture"_L1, {V::Picture}},
                        {"seconds"_L1, {V::Number}},
                        {"fade"_L1, {V::Number}},
                        {"fps"_L1, {V::Number}}},
         .children = {Tag::Frame},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             return ShowPicture{compilePose(in.unit(), node), in.prose(node),
                                seconds(node.attribute(u"seconds"), 3), seconds(node.attribute(u"fade"), 0)};
         }},
        {.name = "fade"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Fades the stage out to black, or in again."),
         .text = oneOf({"out"_L1, "in"_L1}),
         .attributes = {{"seconds"_L1, {V::Number}}},
         .compile = [](BodyCompiler &, const Node &node) -> Effect {
             return Fade{parseWord(node.text, specOf(node.tag).text).value_or(0) == 0,
                         seconds(node.attribute(u"seconds"), 1)};
         }},
        {.tag = Tag::Cutscene,
         .name = "cutscene"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Actions whose showing the player can skip."),
         .children = {Tag::Block},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const BodyId body = in.nestedBody(Body::Kind::Cutscene, node);
             in.appendAll(node, body);
             return Cutscene{body};
         }},
    };
}

} // namespace latchkey::elements
