#pragma once

#include "core/map/cells.h"
#include "core/text/merge.h"
#include "core/world/record_file.h"

#include <QHash>

namespace wj::changes {

enum class Side { Ours, Theirs };

/// One thing that the two sides changed in ways that cannot both hold.
struct Clash
{
    enum Subject {
        Field,  ///< its texts are the field's, as a form shows them
        Record, ///< one side deleted it, or they gave it different keys or places
        Cells,  ///< its texts are pictures of the cells round them, a line a row
        Text,   ///< what no form shows: a comment, a level's header, a whole file
    };

    Subject subject = Text;
    QString path;
    QString title; ///< of the record, the level or the file
    QString label; ///< the field's, or else words for what it is
    QString cause; ///< one sentence on what each side did
    Versions<QString> texts;

    // Where it is in the merged world.
    int record = -1; ///< or -1 if that world does not have it
    QString field;
    std::optional<int> z;
    wj::Cells cells; ///< as they have them

    RecordId ownRecord = RecordId::None; ///< in our version, by which the merge finds `record` at its end

    /// The same in every merge of the same versions, whatever was chosen, and wherever the world lies.
    QString id;
};

struct Choices
{
    QHash<QString, Side> settled;  ///< by a clash's id
    std::optional<Side> preferred; ///< settles all the others
    /// The base is only a stand-in, as between git's markers, so whatever the sides do not share is a clash.
    bool doubtsBase = false;
};

/// Answers a merge's questions from the choices that were made, and lists those that it cannot.
class Arbiter
{
public:
    explicit Arbiter(Choices choices) : m_choices(std::move(choices)) {}

    /// As Versions::agreed(), unless the base is in doubt.
    template <typename T>
    std::optional<T> agreed(const Versions<T> &versions) const
    {
        if (m_choices.doubtsBase && !(versions.ours == versions.theirs))
            return std::nullopt;
        return versions.agreed();
    }
    bool doubtsBase() const { return m_choices.doubtsBase; }
    /// For when the versions cannot be lined up after all.
    void doubtBase(const QString &reason);

    /// Ours, until it is settled.
    Side decide(const Clash &clash);
    void note(const QString &sentence) { m_notes.append(sentence); }

    QList<Clash> &clashes() { return m_clashes; }
    const QStringList &notes() const { return m_notes; }

private:
    Choices m_choices;
    QList<Clash> m_clashes;
    QStringList m_notes;
};

} // namespace wj::changes
