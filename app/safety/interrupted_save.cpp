#include "app/safety/interrupted_save.h"

#include "app/widgets/progress.h"
#include "core/store/journal.h"
#include "core/store/save_journal.h"
#include "core/text/lists.h"

namespace wj {
namespace {

void tellOfSave(Banner &banner, const SaveJournal &save, const QString &text,
                const std::function<void()> &whenSettled)
{
    const auto settleBy = [&banner, save, whenSettled](Settlement settlement) {
        return [&banner, save, whenSettled, settlement] {
            if (settlement == Settlement::KeepAsItIs
                && !confirm(
                    &banner, Tr::tr("Leave the save half done?"),
                    Tr::tr("It cannot be finished or taken back afterwards. Look at Problems for what it "
                           "broke."),
                    Tr::tr("&Leave It")))
                return;
            Result<void> settled;
            runWithProgress(&banner, Tr::tr("Saving…"),
                            [&](Progress &) { settled = settle(save, settlement); });
            settled ? whenSettled() : tellOfSave(banner, save, settled.error(), whenSettled);
        };
    };
    banner.tell(
        Severity::Error, text,
        {{Tr::tr("Finish"), settleBy(Settlement::Finish), Tr::tr("Writes the files that are left.")},
         {Tr::tr("Take Back"), settleBy(Settlement::TakeBack), Tr::tr("Puts back those that were written.")},
         {Tr::tr("Keep as It Is…"), settleBy(Settlement::KeepAsItIs)},
         {Tr::tr("Later"), [&banner] { banner.hide(); }}});
}

} // namespace

bool offerInterruptedSave(Banner &banner, const std::function<void()> &whenSettled)
{
    const QList<SaveJournal> saves = interruptedSaves(Journal::usualFolder());
    if (saves.isEmpty())
        return false;
    constexpr qsizetype mostNames = 6;
    const SaveJournal &save = saves.first();
    tellOfSave(banner, save,
               Tr::tr("A save in %1 was cut short: %2.")
                   .arg(commaList(save.roots), commaList(save.fileNames(), mostNames)),
               whenSettled);
    return true;
}

} // namespace wj
