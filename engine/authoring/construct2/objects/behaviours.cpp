#include "construct2/objects/behaviours.h"

#include "construct2/objects/gamecharacter.h"
#include "construct2/objects/lettering.h"

#include <QtMath>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

/// Emulates a behaviour with states and blocks. In `rule`, `{object}` is the prototype and `{behaviour}` is
/// the prefix of those states. A state whose id begins in lower case is built into every thing, and gets no
/// prefix.
struct Emulation
{
    QStringView kind;
    Settings (*states)(const Properties &properties, const Instance &instance);
    const char *rule;
};

Settings noStates(const Properties & /*properties*/, const Instance & /*instance*/)
{
    return {};
}

Settings fadeStates(const Properties &given, const Instance &instance)
{
    return {{u"Age"_s, given.number(0) - 1},
            {u"In"_s, given.number(1)},
            {u"Wait"_s, given.number(2)},
            {u"Out"_s, given.number(3)},
            {u"Destroys"_s, given.number(4)},
            {u"Peak"_s, instance.opacity > 0 ? instance.opacity : 1},
            {u"Ended"_s}};
}

Settings flashStates(const Properties & /*properties*/, const Instance & /*instance*/)
{
    return {{u"On"_s}, {u"Off"_s}, {u"Left"_s}, {u"Age"_s}};
}

Settings bulletStates(const Properties &given, const Instance &instance)
{
    // The oldest exports have no "enabled".
    return {{u"Speed"_s, given.number(0)},
            {u"Acceleration"_s, given.number(1)},
            {u"Steers"_s, given.number(4)},
            {u"Enabled"_s, given.values.size() > 5 ? given.number(5) : 1},
            {u"Heading"_s, qRadiansToDegrees(instance.radians)},
            {u"Travelled"_s}};
}

Settings rotateStates(const Properties &given, const Instance & /*instance*/)
{
    return {{u"Speed"_s, given.number(0)}, {u"Acceleration"_s, given.number(1)}};
}

Settings sineStates(const Properties &given, const Instance &instance)
{
    return {{u"Active"_s, given.number(0)},
            {u"Movement"_s, given.number(1)},
            {u"Wave"_s, given.number(2)},
            {u"Period"_s, given.number(3)},
            {u"PeriodSpread"_s, given.number(4)},
            {u"Lead"_s, given.number(5)},
            {u"LeadSpread"_s, given.number(6)},
            {u"Magnitude"_s, given.number(7)},
            {u"MagnitudeSpread"_s, given.number(8)},
            {u"Opacity"_s, instance.opacity},
            {u"Begun"_s},
            {u"Phase"_s},
            {u"Value"_s},
            {u"Step"_s}};
}

Settings dragStates(const Properties &given, const Instance & /*instance*/)
{
    return {{u"draggable"_s, given.values.size() > 1 ? given.number(1) : 1},
            {u"Axes"_s, given.number(0)},
            {u"Dragging"_s},
            {u"X"_s},
            {u"Y"_s}};
}

Settings pinStates(const Properties & /*properties*/, const Instance & /*instance*/)
{
    return {{u"Uid"_s, -1.0}};
}

// The window never changes its size, so it does not matter which of its edges an object is anchored to.
Settings anchorStates(const Properties &given, const Instance &instance)
{
    constexpr double toNoEdge = 2;
    return {{u"Across"_s, Value::truth(given.number(0) != toNoEdge)},
            {u"Down"_s, Value::truth(given.number(1) != toNoEdge)},
            {u"Enabled"_s, given.values.size() > 4 ? given.number(4) : 1},
            {u"X"_s, instance.position.x()},
            {u"Y"_s, instance.position.y()},
            {u"Parallax"_s, instance.parallax.x()}};
}

Settings scrollToStates(const Properties &given, const Instance & /*instance*/)
{
    return {{u"Enabled"_s, given.values.empty() ? 1 : given.number(0)}};
}

const auto emulations = std::to_array<Emulation>({
    {u"Fade", fadeStates, R"(
        <block><when><pick prototype="{object}">{behaviour}Ended</pick></when><do><set variable="{behaviour}Ended">0</set></do>
            <block><when><pick prototype="{object}">{behaviour}Destroys</pick></when><do><destroy>{object}</destroy></do></block></block>
        <block><when><pick prototype="{object}">{behaviour}Age >= 0</pick></when>
            <do><set variable="{behaviour}Age">{behaviour}Age + 1 / 60</set></do>
            <block><when><pick prototype="{object}">{behaviour}Age < {behaviour}In + 1 / 60</pick></when>
                <do><set variable="{object}.opacity">{behaviour}Peak * min({behaviour}Age / {behaviour}In, 1)</set></do></block>
            <block><when><pick prototype="{object}">{behaviour}Out > 0 and {behaviour}Age > {behaviour}In + {behaviour}Wait</pick></when>
                <do><set variable="{object}.opacity">{behaviour}Peak * max(1 - ({behaviour}Age - {behaviour}In - {behaviour}Wait) / {behaviour}Out, 0)</set>
                    <set variable="{behaviour}Ended">{object}.opacity = 0</set><set variable="{behaviour}Age">{behaviour}Ended ? -1 : {behaviour}Age</set></do></block></block>)"},
    {u"Flash", flashStates, R"(
        <block><when><pick prototype="{object}">{behaviour}Left > 0</pick></when>
            <do><set variable="{behaviour}Left">{behaviour}Left - 1 / 60</set><set variable="{behaviour}Age">{behaviour}Age + 1 / 60</set><set variable="{object}.visible">1</set></do>
            <block><when><pick prototype="{object}">{behaviour}Left > 0 and {behaviour}Age % ({behaviour}On + {behaviour}Off) < {behaviour}Off</pick></when>
                <do><set variable="{object}.visible">0</set></do></block></block>)"},
    {u"Bullet", bulletStates, R"(
        <block><when><pick prototype="{object}">{behaviour}Enabled</pick></when>
            <do><set variable="{behaviour}Heading">{behaviour}Steers ? {object}.angle : {behaviour}Heading</set>
                <set variable="{behaviour}Speed">{behaviour}Acceleration ? max({behaviour}Speed + {behaviour}Acceleration / 60, 0) : {behaviour}Speed</set>
                <set variable="{behaviour}Travelled">{behaviour}Travelled + abs({behaviour}Speed) / 60</set>
                <move x="{object}.x + cos({behaviour}Heading) * {behaviour}Speed / 60" y="{object}.y + sin({behaviour}Heading) * {behaviour}Speed / 60">{object}</move></do></block>)"},
    {u"Rotate", rotateStates, R"(
        <block><do><set variable="{behaviour}Speed">{behaviour}Speed + {behaviour}Acceleration / 60</set>
            <set variable="{object}.angle">({object}.angle + {behaviour}Speed / 60) % 360</set></do></block>)"},
    // Movements: across, down, size, width, height, angle, opacity, none, forwards.
    // Waves: sine, triangle, sawtooth, reverse sawtooth, square.
    {u"Sin", sineStates, R"~(
        <block><when><pick prototype="{object}">not {behaviour}Begun</pick></when>
            <do><set variable="{behaviour}Begun">1</set><set variable="{behaviour}Period">{behaviour}Period + random({behaviour}PeriodSpread)</set>
                <set variable="{behaviour}Magnitude">{behaviour}Magnitude + random({behaviour}MagnitudeSpread)</set>
                <set variable="{behaviour}Phase">{behaviour}Phase + ({behaviour}Period ? ({behaviour}Lead + random({behaviour}LeadSpread)) / {behaviour}Period : 0)</set></do></block>
        <block><when><pick prototype="{object}">{behaviour}Active</pick></when>
            <do><set variable="{behaviour}Phase">{behaviour}Period ? ({behaviour}Phase + 1 / 60 / {behaviour}Period) % 1 : 0</set>
                <set variable="{behaviour}Step">{behaviour}Magnitude * ({behaviour}Wave = 0 ? sin({behaviour}Phase * 360) : {behaviour}Wave = 1 ? abs(({behaviour}Phase + 0.75) % 1 * 4 - 2) - 1 : {behaviour}Wave = 2 ? 2 * {behaviour}Phase - 1 : {behaviour}Wave = 3 ? 1 - 2 * {behaviour}Phase : {behaviour}Phase < 0.5 ? -1 : 1) - {behaviour}Value</set>
                <set variable="{behaviour}Value">{behaviour}Value + {behaviour}Step</set>
                <move x="{object}.x + {behaviour}Step * ({behaviour}Movement = 8 ? cos({object}.angle) : {behaviour}Movement = 0)" y="{object}.y + {behaviour}Step * ({behaviour}Movement = 8 ? sin({object}.angle) : {behaviour}Movement = 1)">{object}</move>
                <set variable="{object}.height">{object}.height + {behaviour}Step * ({behaviour}Movement = 2 and {object}.width ? {object}.height / {object}.width : {behaviour}Movement = 4)</set>
                <set variable="{object}.width">{object}.width + {behaviour}Step * ({behaviour}Movement = 2 or {behaviour}Movement = 3)</set>
                <set variable="{object}.angle">{object}.angle + {behaviour}Step * ({behaviour}Movement = 5)</set>
                <set variable="{object}.opacity">{behaviour}Movement = 6 ? clamp({behaviour}Opacity + {behaviour}Value / 100, 0, 1) : {object}.opacity</set></do></block>)~"},
    {u"destroy", noStates, R"(
        <block><when><pick prototype="{object}">{object}.right < 0 or {object}.bottom < 0 or {object}.left > {layoutWidth} or {object}.top > {layoutHeight}</pick></when>
            <do><destroy>{object}</destroy></do></block>)"},
    // Axes: both, across only, down only.
    {u"DragnDrop", dragStates, R"(
        <block><when><on verb="dragTo" item="{object}"/></when>
            <do><set variable="{behaviour}Dragging">1</set>{dragStart}<set variable="{behaviour}Dragging">0</set>
                <set variable="{behaviour}X">{object}.x</set><set variable="{behaviour}Y">{object}.y</set><snap/>
                <move x="{behaviour}Axes = 2 ? {behaviour}X : {object}.x" y="{behaviour}Axes = 1 ? {behaviour}Y : {object}.y">{object}</move></do></block>)"},
    {u"Pin", pinStates, ""},
    {u"Anchor", anchorStates, R"(
        <block><when><pick prototype="{object}">{behaviour}Enabled</pick></when>
            <do><move x="{behaviour}Across ? {behaviour}X + scrollX() * {behaviour}Parallax : {object}.x" y="{behaviour}Down ? {behaviour}Y + scrollY() * {behaviour}Parallax : {object}.y">{object}</move></do></block>)"},
    {u"scrollto", scrollToStates, R"~(
        <block><when><pick prototype="{object}">{behaviour}Enabled</pick></when>
            <do><scroll x="clamp({object}.x - {windowWidth} / 2, {leastScroll}, {mostScrollX})" y="clamp({object}.y - {windowHeight} / 2, {leastScroll}, {mostScrollY})"/></do></block>)~"},
    // A timer has states and a block for each of its tags.
    {u"Timer", noStates, ""},
});

constexpr const char *timerRule = R"(
    <block><when><pick prototype="{object}">{behaviour}Due >= 0 and time - 1 / 60 >= {behaviour}Due</pick></when>
        <do><set variable="{behaviour}Due">{behaviour}Repeats ? {behaviour}Due + {behaviour}Length : -1</set></do></block>)";

constexpr const char *progressRule = R"(
    <block><do><set variable="{object}.frame">round(({object}.frameCount - 1) * {object}.progress / {object}.maximum)</set></do></block>)";

const Emulation *emulationOf(const Behaviour &behaviour)
{
    const auto *found = std::ranges::find(emulations, behaviour.kind, &Emulation::kind);
    return found == emulations.end() ? nullptr : found;
}

Nodes rule(Conversion &conversion, const char *pattern, const QString &prototype, const QString &stem = {})
{
    // This placeholder stands for an element, so it is filled in before the XML is parsed.
    const QString xml =
        QString::fromLatin1(pattern).replace(u"{dragStart}"_s, conversion.triggerCall(u"drag.start"_s));
    return expand(xml, [&](QStringView placeholder, bool) -> QString {
        if (QString measure = measureOf(conversion, placeholder); !measure.isEmpty())
            return measure;
        return placeholder == u"behaviour" ? prototype + u'.' + stem : prototype;
    });
}

} // namespace

Settings behaviourStates(const Conversion &conversion, int type, const Instance &instance)
{
    Settings states;
    for (std::size_t position = 0; const Behaviour &behaviour : conversion.project.types[type].behaviours) {
        const Properties given =
            position < instance.behaviours.size() ? instance.behaviours[position] : Properties();
        ++position;
        const Emulation *emulation = emulationOf(behaviour);
        for (const Setting &state : emulation ? emulation->states(given, instance) : Settings())
            states.push_back(
                {state.id.front().isLower() ? state.id : stateStem(behaviour.name) + state.id, state.value});
    }
    for (const QString &stem : conversion.needsOf(type, conversion.timers))
        states.insert(
            states.end(),
            {{stem + u"Due"_s, -1.0}, {stem + u"Start"_s}, {stem + u"Length"_s}, {stem + u"Repeats"_s}});
    return states;
}

QStringList behaviourMarks(Conversion &conversion, int type)
{
    const Instance *model = conversion.catalogue.kind(type).model;
    QStringList marks;
    for (std::size_t position = 0; const Behaviour &behaviour : conversion.project.types[type].behaviours) {
        const Properties given =
            model && position < model->behaviours.size() ? model->behaviours[position] : Properties();
        ++position;
        if (!emulationOf(behaviour))
            marks += conversion.lacks(behaviour.kind);
        if (behaviour.kind == u"Bullet" && given.number(2) != 0)
            marks += conversion.lacks(u"Bullet.Gravity"_s);
        if (behaviour.kind == u"Bullet" && given.number(3) != 0)
            marks += conversion.lacks(u"Bullet.BounceOffSolids"_s);
    }
    return marks;
}

Nodes behaviourRules(Conversion &conversion)
{
    Nodes rules;
    Nodes anchors;
    for (int type = 0; type < std::ssize(conversion.project.types); ++type) {
        const ObjectType &object = conversion.project.types[type];
        const Catalogue::Kind &kind = conversion.catalogue.kind(type);
        if (!kind.model)
            continue;
        for (const Behaviour &behaviour : object.behaviours) {
            if (const Emulation *emulation = emulationOf(behaviour))
                append(behaviour.kind == u"Anchor" ? anchors : rules,
                       rule(conversion, emulation->rule, kind.id, stateStem(behaviour.name)));
        }
        for (const QString &stem : conversion.needsOf(type, conversion.timers))
            append(rules, rule(conversion, timerRule, kind.id, stem));
        if (object.plugin == u"progressbar")
            append(rules, rule(conversion, progressRule, kind.id));
    }
    // Anchors follow the view, so their rules come after every rule that may scroll it.
    append(rules, std::move(anchors));
    return rules;
}

} // namespace latchkey::construct2
