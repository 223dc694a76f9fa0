#include "verify/rules/deriver.h"

#include "play/rebind.h"

#include <algorithm>

// Each cause of unfairness is recorded twice. A rule that writes Fact::unfair tells when it may happen, and a
// guard for fairness tells what the rules below it need in a fair game.

namespace latchkey::proving {

GuardId Deriver::underHit(GuardId parent, Subject target)
{
    const Fairness &fairness = m_rules.fairness;
    const ThingId specimen = specimenOf(target);
    if (!fairness.minds({specimen}))
        return parent;
    const HitMap::Exposure &exposure = fairness.hits.exposureOf(specimen);
    if (exposure.isAlwaysHit)
        return parent;

    const Reads reads = readsOfHit(target, exposure);
    if (target.made) {
        write(underOpaque(parent, reads), Fact::unfair);
        return parent;
    }
    const auto underTest = [&](bool wanted) {
        return under(parent, (wanted ? "hits" : "misses") + std::to_string(specimen.value),
                     {.kind = Test::Kind::Hits, .wanted = wanted, .reads = reads, .self = specimen});
    };
    write(underTest(false), Fact::unfair);
    return forFairness(underTest(true), parent);
}

Reads Deriver::readsOfHit(Subject target, const HitMap::Exposure &exposure)
{
    const HitMap &hits = m_rules.fairness.hits;
    const Looks &looks = hits.looks();
    Reads reads;
    if (hits.isRestacked()) {
        reads = readsOfLayers(0, target ? fixedLocationOf(definition(target)) : LocationId{});
        reads.facts.push_back(fact(Fact::Kind::Stacking));
    }
    const auto readLook = [&](Subject subject, ThingId specimen) {
        for (const PropertyId property : looks.mobility(specimen).changes | std::views::keys)
            reads.facts.push_back(propertyFact(subject, property));
        if (!hits.isRestacked())
            return;
        reads.add({{propertyFact(subject, Property::z), propertyFact(subject, Property::layer)}});
        if (subject.thing && definition(subject).follows)
            reads.facts.push_back(fact(Fact::Kind::Follows, subject.thing.value));
    };
    if (target)
        readLook(target, specimenOf(target));
    if (target && definition(target).walker)
        reads.add(readsOfStand(target));
    else if (!target.thing || !definition(target).location)
        reads.facts.push_back(Fact::location);
    if (exposure.readsBackground)
        reads.facts.push_back(fact(Fact::Kind::Backgrounds));
    for (const ThingId specimen : exposure.covers) {
        const Subject cover = m_story.things.contains(specimen)
                                  ? Subject{specimen}
                                  : Subject{.made = PrototypeId::at(specimen.value - m_story.things.size())};
        readLook(cover, specimen);
        for (const Flag flag : {Flag::Visible, Flag::Taken, Flag::Removed})
            reads.facts.push_back(flagFact(cover, flag));
    }
    spend(reads.facts.size() / 16);
    return reads;
}

GuardId Deriver::underClue(GuardId parent, const Expression &known, const Context &context)
{
    if (!m_rules.fairness.minds({.clue = m_place}))
        return parent;
    const Rebind peeking(m_isPeeking, true);
    writeGuesses(parent, known, context);
    const GuardId guard = under(parent, known, true, context);
    return forFairness(guard ? guard : under(parent, "never", {.kind = Test::Kind::Never}), parent);
}

// Each operand of a conjunction gets its own rule. That lets the search see that learning one part of a clue
// never makes a command unfair.
void Deriver::writeGuesses(GuardId guard, const Expression &known, const Context &context)
{
    const auto isNumber = [](const Expression &operand) { return operand.type == Type::Number; };
    if (known.op != Operator::And || !std::ranges::all_of(known.operands, isNumber)) {
        if (const GuardId unknown = under(guard, known, false, context)) {
            write(unknown, Fact::unfair);
            lastRule().isGuess = unknown != guard;
        }
        return;
    }
    for (const Expression &operand : known.operands)
        writeGuesses(guard, operand, context);
}

/// Marks the guards from \a guard up to \a parent.
GuardId Deriver::forFairness(GuardId guard, GuardId parent)
{
    for (GuardId at = guard; at && at != parent; at = m_rules.guards[at].parent)
        m_rules.guards[at].isForFairness = true;
    return guard;
}

} // namespace latchkey::proving
