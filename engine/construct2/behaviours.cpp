#include "construct2/behaviours.h"

#include "construct2/formula.h"

#include <QtMath>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

/// A behaviour as states and a block. In the block, `{T}` is the prototype and `{B}` how those states begin.
struct Imitation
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

const auto imitations = std::to_array<Imitation>({
    {u"Fade", fadeStates, R"(
        <block><when><pick prototype="{T}">{B}Ended</pick></when><do><set variable="{B}Ended">0</set></do>
            <block><when><pick prototype="{T}">{B}Destroys</pick></when><do><destroy>{T}</destroy></do></block></block>
        <block><when><pick prototype="{T}">{B}Age >= 0</pick></when>
            <do><set variable="{B}Age">{B}Age + 1 / 60</set></do>
            <block><when><pick prototype="{T}">{B}Age < {B}In + 1 / 60</pick></when>
                <do><set variable="{T}.opacity">{B}Peak * min({B}Age / {B}In, 1)</set></do></block>
            <block><when><pick prototype="{T}">{B}Out > 0 and {B}Age > {B}In + {B}Wait</pick></when>
                <do><set variable="{T}.opacity">{B}Peak * max(1 - ({B}Age - {B}In - {B}Wait) / {B}Out, 0)</set>
                    <set variable="{B}Ended">{T}.opacity = 0</set><set variable="{B}Age">{B}Ended ? -1 : {B}Age</set></do></block></block>)"},
    {u"Flash", flashStates, R"(
        <block><when><pick prototype="{T}">{B}Left > 0</pick></when>
            <do><set variable="{B}Left">{B}Left - 1 / 60</set><set variable="{B}Age">{B}Age + 1 / 60</set><set variable="{T}.visible">1</set></do>
            <block><when><pick prototype="{T}">{B}Left > 0 and {B}Age % ({B}On + {B}Off) < {B}Off</pick></when>
                <do><set variable="{T}.visible">0</set></do></block></block>)"},
    {u"Bullet", bulletStates, R"(
        <block><when><pick prototype="{T}">{B}Enabled</pick></when>
            <do><set variable="{B}Heading">{B}Steers ? {T}.angle : {B}Heading</set>
                <set variable="{B}Speed">{B}Acceleration ? max({B}Speed + {B}Acceleration / 60, 0) : {B}Speed</set>
                <set variable="{B}Travelled">{B}Travelled + abs({B}Speed) / 60</set>
                <move x="{T}.x + cos({B}Heading) * {B}Speed / 60" y="{T}.y + sin({B}Heading) * {B}Speed / 60">{T}</move></do></block>)"},
    {u"Rotate", rotateStates, R"(
        <block><do><set variable="{B}Speed">{B}Speed + {B}Acceleration / 60</set>
            <set variable="{T}.angle">({T}.angle + {B}Speed / 60) % 360</set></do></block>)"},
    // Movements: across, down, size, width, height, angle, opacity, none, forwards.
    // Waves: sine, triangle, sawtooth, reverse sawtooth, square.
    {u"Sin", sineStates, R"~(
        <block><when><pick prototype="{T}">not {B}Begun</pick></when>
            <do><set variable="{B}Begun">1</set><set variable="{B}Period">{B}Period + random({B}PeriodSpread)</set>
                <set variable="{B}Magnitude">{B}Magnitude + random({B}MagnitudeSpread)</set>
                <set variable="{B}Phase">{B}Phase + ({B}Period ? ({B}Lead + random({B}LeadSpread)) / {B}Period : 0)</set></do></block>
        <block><when><pick prototype="{T}">{B}Active</pick></when>
            <do><set variable="{B}Phase">{B}Period ? ({B}Phase + 1 / 60 / {B}Period) % 1 : 0</set>
                <set variable="{B}Step">{B}Magnitude * ({B}Wave = 0 ? sin({B}Phase * 360) : {B}Wave = 1 ? abs(({B}Phase + 0.75) % 1 * 4 - 2) - 1 : {B}Wave = 2 ? 2 * {B}Phase - 1 : {B}Wave = 3 ? 1 - 2 * {B}Phase : {B}Phase < 0.5 ? -1 : 1) - {B}Value</set>
                <set variable="{B}Value">{B}Value + {B}Step</set>
                <move x="{T}.x + {B}Step * ({B}Movement = 8 ? cos({T}.angle) : {B}Movement = 0)" y="{T}.y + {B}Step * ({B}Movement = 8 ? sin({T}.angle) : {B}Movement = 1)">{T}</move>
                <set variable="{T}.height">{T}.height + {B}Step * ({B}Movement = 2 and {T}.width ? {T}.height / {T}.width : {B}Movement = 4)</set>
                <set variable="{T}.width">{T}.width + {B}Step * ({B}Movement = 2 or {B}Movement = 3)</set>
                <set variable="{T}.angle">{T}.angle + {B}Step * ({B}Movement = 5)</set>
                <set variable="{T}.opacity">{B}Movement = 6 ? clamp({B}Opacity + {B}Value / 100, 0, 1) : {T}.opacity</set></do></block>)~"},
    {u"destroy", noStates, R"(
        <block><when><pick prototype="{T}">{T}.right < 0 or {T}.bottom < 0 or {T}.left > {W} or {T}.top > {H}</pick></when>
            <do><destroy>{T}</destroy></do></block>)"},
    // A timer has states and a block for each of its tags.
    {u"Timer", noStates, ""},
});

constexpr const char *timerRule = R"(
    <block><when><pick prototype="{T}">{B}Due >= 0 and time - 1 / 60 >= {B}Due</pick></when>
        <do><set variable="{B}Due">{B}Repeats ? {B}Due + {B}Length : -1</set></do></block>)";

constexpr const char *progressRule = R"(
    <block><do><set variable="{T}.frame">round(({T}.frameCount - 1) * {T}.progress / {T}.maximum)</set></do></block>)";

constexpr const char *pressRule = R"(
    <block><when><on verb="pointerDown"/></when><do><set variable="game.pressed">1</set></do></block>
    <block><when><on verb="pointerUp"/></when><do><set variable="game.pressed">0</set></do></block>)";

const Imitation *imitationOf(const Behaviour &behaviour)
{
    const auto *found = std::ranges::find(imitations, behaviour.kind, &Imitation::kind);
    return found == imitations.end() ? nullptr : found;
}

Nodes rule(const Conversion &conversion, const char *pattern, const QString &prototype = {},
           const QString &stem = {})
{
    return expand(QString::fromLatin1(pattern), [&](QStringView placeholder, bool) -> QString {
        if (placeholder == u"W" || placeholder == u"H")
            return layoutSide(conversion.project, placeholder == u"W");
        return placeholder == u"B" ? prototype + u'.' + stem : prototype;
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
        const Imitation *imitation = imitationOf(behaviour);
        for (const Setting &state : imitation ? imitation->states(given, instance) : Settings())
            states.push_back({stateStem(behaviour.name) + state.id, state.value});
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
        if (!imitationOf(behaviour))
            marks += conversion.lacks(behaviour.kind);
        if (behaviour.kind == u"Bullet" && given.number(2) != 0)
            marks += conversion.lacks(u"Bullet.Gravity"_s);
        if (behaviour.kind == u"Bullet" && given.number(3) != 0)
            marks += conversion.lacks(u"Bullet.BounceOffSolids"_s);
    }
    return marks;
}

Nodes behaviourRules(const Conversion &conversion)
{
    Nodes rules = conversion.keeperStates.contains(u"pressed"_s) ? rule(conversion, pressRule) : Nodes();
    for (int type = 0; type < std::ssize(conversion.project.types); ++type) {
        const ObjectType &object = conversion.project.types[type];
        const Catalogue::Kind &kind = conversion.catalogue.kind(type);
        if (!kind.model)
            continue;
        for (const Behaviour &behaviour : object.behaviours) {
            if (const Imitation *imitation = imitationOf(behaviour))
                append(rules, rule(conversion, imitation->rule, kind.id, stateStem(behaviour.name)));
        }
        for (const QString &stem : conversion.needsOf(type, conversion.timers))
            append(rules, rule(conversion, timerRule, kind.id, stem));
        if (object.plugin == u"progressbar")
            append(rules, rule(conversion, progressRule, kind.id));
    }
    return rules;
}

} // namespace latchkey::construct2
