#include "editor/project/edits.h"

#include "editor/tr.h"
#include "format/compile/resolver.h"
#include "format/translation/storytranslation.h"
#include "format/translation/updating.h"
#include "scenario/renaming.h"
#include "scenario/scenario.h"

#include <ranges>

// The parts of Edits that carry a new name into the scenarios and translations.
namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// Whether \a name already means something in an expression, so that a state cannot have it.
bool hasMeaning(const Names &names, const QString &name)
{
    return names.properties.contains(name) || flagNamed(name) || name == u"attachedTo"
           || names.globals.contains(name.toCaseFolded());
}

/// The ids of variables and groups are the same in any letter case.
Qt::CaseSensitivity caseSensitivityOf(Tag tag)
{
    return tag == Tag::Variable || tag == Tag::Group ? Qt::CaseInsensitive : Qt::CaseSensitive;
}

bool areEntrancesOfOneLocation(const Names &names, const QString &one, const QString &other)
{
    return std::ranges::any_of(names.members, [&](const Names::Members &members) {
        return members.entrances.contains(one) && members.entrances.contains(other);
    });
}

} // namespace

bool Edits::rename(const Address &address, const QString &id)
{
    const Node *node = editable(address);
    if (!node)
        return false;
    const QString name = Written{id}.collapsed();
    if (name == address.last().id)
        return true;
    if (!node->id().span.isValid())
        return refuse(Tr::tr("The id of '%1' comes from the name of its file.").arg(nameOf(address)));
    if (name.isEmpty())
        return refuse(Tr::tr("An id cannot be empty."));
    QStringList otherIds = takenIds(parentOf(address), node->tag);
    otherIds.removeOne(address.last().id);
    if (otherIds.contains(name, caseSensitivityOf(node->tag))
        || (node->tag == Tag::State && hasMeaning(m_project.story()->names, name))
        || (node->tag == Tag::Location
            && areEntrancesOfOneLocation(m_project.story()->names, address.last().id, name)))
        return refuse(Tr::tr("The id '%1' is taken.").arg(name));

    const StoryPtr before = m_project.story();
    const edit::Mentions mentions(*before, *node);
    const Address renamed = parentOf(address) + Address{AddressSegment{node->tag, name}};
    const Result<edit::Replacements> replacements =
        edit::replaceName(before->document, mentions.inStory(), name);
    if (!replacements)
        return refuse(replacements.error());
    const auto renameEverywhere = [&] {
        if (!apply({}, replacements))
            return false;
        renameInScenarios({before, m_project.latest(), mentions, name});
        renameInTranslations(*before, *m_project.latest());
        return true;
    };
    if (!asOneStep(Tr::tr("Rename %1").arg(nameOf(address)), renameEverywhere))
        return false;
    m_project.select(renamed);
    if (errorCount(*m_project.latest()) > errorCount(*before))
        emit m_project.noticePosted(Tr::tr("Not every use could be renamed. Problems lists the rest."));
    return true;
}

bool Edits::applyToChoices(const QString &label, const Result<edit::Replacements> &replacements)
{
    const StoryPtr before = m_project.story();
    return asOneStep(label, [&] {
        if (!apply({}, replacements))
            return false;
        if (before->isPlayable() && m_project.latest()->isPlayable())
            renameInScenarios(
                {before, m_project.latest(), edit::Mentions(*before, before->document.root), {}});
        return true;
    });
}

void Edits::renameInScenarios(const Renaming &renaming)
{
    if (renaming.before->isPlayable() && renaming.after->isPlayable())
        changeScenarios([&](const Source &scenario) { return renameInScenario(renaming, scenario); });
    else if (!findScenarios(*renaming.before->file.files).isEmpty())
        emit m_project.noticePosted(Tr::tr("The story cannot be played, so its scenarios keep the old id."));
}

void Edits::changeScenarios(const std::function<edit::Replacements(const Source &)> &change)
{
    const std::shared_ptr<const Files> files = m_project.latest()->file.files;
    const QStringList paths = findScenarios(*files);
    m_project.document().adopt(paths);
    QList<TextChange> changes;
    for (const QString &path : paths) {
        const Source scenario(path, path, files->read(path).value_or(QByteArray()));
        const edit::Replacements replacements = change(scenario);
        for (const auto &[span, text] : std::views::reverse(replacements))
            changes += TextChange{path, span.begin, scenario.text().sliced(span.begin, span.length()), text};
    }
    m_project.document().change({}, changes);
    m_project.loadNow();
}

void Edits::renameInTranslations(const LoadedStory &before, const LoadedStory &after)
{
    const QStringList languages = storyLanguages(before.file);
    if (languages.isEmpty())
        return;
    const RenamedTexts renamed(before, after);
    if (renamed.isEmpty())
        return;
    StoryDocument &document = m_project.document();
    for (const QString &language : languages) {
        const QString path = before.file.files->find(translationPath(language)).value_or(QString());
        auto file = readTranslation(before.file, language);
        if (!file) {
            emit m_project.noticePosted(Tr::tr("'%1' cannot be read, so it keeps the old id.").arg(path));
        } else if (renamed.applyTo(*file)) {
            document.adopt({path});
            document.replaceText({}, path, QString::fromUtf8(file->toXml()));
        }
    }
    m_project.loadNow();
}

} // namespace latchkey::editor
