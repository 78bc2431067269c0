#include "app/arguments.h"
#include "app/editing.h"
#include "editor/document/bankdocument.h"
#include "editor/document/unasked.h"
#include "editor/files/recoveryfiles.h"
#include "model/bank/slotedits.h"
#include "model/edit/lifted.h"
#include "model/edit/placedtiles.h"
#include "tests/app/conformance/operations.h"

namespace tw::conformance {
namespace {

Slot slotAt(qsizetype index)
{
    return Slot{static_cast<int>(index) + 1};
}

/// Runs `use` on the game as the window would have it open.
void withDocument(Trial &trial, const std::function<void(BankDocument &)> &use)
{
    Result<Opened> opened = openBank(trial.path());
    expectDone(opened);
    BankDocument document(std::move(*opened));
    use(document);
}

void editUnsaved(Trial &trial, BankDocument &document, const Edit &edit)
{
    trial.record.history.append("    in the window, level " + slotWord(edit.level) + ": "
                                + edit.words.join(u' '));
    document.setSlot(slotAt(edit.level));
    Level level = *document.level();
    expectDone(applyEdits(level, edit.layer, edit.words, document.bank()));
    document.editLevel("edit", level);
}

void dragUnsaved(Trial &trial, BankDocument &document)
{
    const int from = trial.anyLevel();
    const qsizetype to = (from + trial.roll(1, trial.levels.size() - 1)) % trial.levels.size();
    trial.record.history.append("    drag " + slotWord(from) + " to " + slotWord(to));
    Bank bank = document.bank();
    expectDone(moveLevel(bank, slotAt(from), slotAt(to), document.capacity()));
    document.editBank("move", bank, slotAt(to));
    trial.levels.move(from, to);
}

void deleteUnsaved(Trial &trial, BankDocument &document)
{
    const int index = trial.anyLevel();
    trial.record.history.append("    delete " + slotWord(index));
    Bank bank = document.bank();
    expectDone(deleteLevel(bank, slotAt(index)));
    // Where the files cannot have a gap, a save in the window closes it.
    if (trial.layout.shelf != Shelf::Collection && trial.layout.shelf != Shelf::Named)
        closeGaps(bank);
    document.editBank("delete", bank, Slot::First);
    document.takeSlotsOf(*document.format());
    trial.levels.removeAt(index);
}

bool hasLayers(const Layout &layout)
{
    return layout.layerIds.size() > 1;
}

/// A selection is dragged with all its layers. The manual says that it leaves floor, that a marker
/// goes along, and that the empty cells of an upper layer cover nothing. Returns the cells
/// involved.
QRect moveBlockUnsaved(Trial &trial, BankDocument &document, int index)
{
    Sketch &sketch = trial.levels[index];
    const QRect block(trial.innerCell(sketch), QSize(2, 2));
    const QPoint by = trial.innerCell(sketch) - block.topLeft();
    trial.record.history.append("    in level " + slotWord(index) + ", move the block at "
                                + cellWord(block.topLeft()) + " by " + cellWord(by));
    document.setSlot(slotAt(index));
    const Level &level = *document.level();
    Lifted lifted(level, GridSet::around(*level.schema, GridIndex::Main),
                  {CellSet(Rect{{block.x(), block.y()}, {2, 2}})});
    lifted.moveBy({by.x(), by.y()});
    document.editLevel("move", lifted.level());

    const std::array cells{block.topLeft(), block.topRight(), block.bottomLeft(),
                           block.bottomRight()};
    for (Rows &rows : sketch.layers) {
        const Rows before = rows;
        for (const QPoint cell : cells)
            rows[cell.y()][cell.x()] = trial.layout.floor();
        for (const QPoint cell : cells) {
            const QString &value = before[cell.y()][cell.x()];
            if (&rows == &sketch.rows() || value != trial.layout.floor())
                rows[cell.y() + by.y()][cell.x() + by.x()] = value;
        }
    }
    if (sketch.pin && block.contains(*sketch.pin))
        *sketch.pin += by;
    return block.united(block.translated(by));
}

/// As the Inspector does it.
void changeTileUnsaved(Trial &trial, BankDocument &document)
{
    const int index = trial.anyLevel();
    const QPoint cell = trial.innerCell(trial.levels[index]);
    trial.record.history.append("    in level " + slotWord(index) + ", make a wall of "
                                + cellWord(cell));
    document.setSlot(slotAt(index));
    Level level = *document.level();
    const GridSpec &spec = level.schema->grid();
    setTileKind(level, GridIndex::Main, CellSet(Rect{{cell.x(), cell.y()}, {1, 1}}),
                *spec.tileOf(spec.solid));
    document.editLevel("change", level);
    painting(index, cell, trial.layout.wall()).change(trial.levels[index]);
}

void changeUnsaved(Trial &trial, BankDocument &document)
{
    if (hasLayers(trial.layout) && trial.roll(0, 1) == 0) {
        moveBlockUnsaved(trial, document, trial.anyLevel());
        return;
    }
    if (trial.roll(0, 4) == 0) {
        changeTileUnsaved(trial, document);
        return;
    }
    const int choice = trial.levels.size() > 1 ? trial.roll(0, 3) : 3;
    if (choice == 0) {
        dragUnsaved(trial, document);
    } else if (choice == 1 && trial.levels.size() > 2) {
        deleteUnsaved(trial, document);
    } else {
        const Edit edit = anyEdit(trial, trial.anyLevel());
        editUnsaved(trial, document, edit);
        edit.change(trial.levels[edit.level]);
    }
}

void saveAndVerify(Trial &trial, Document &document)
{
    trial.record.history.append("    save");
    expectDone(saveUnasked(document));
    trial.verify();
}

void dragAny(Trial &trial)
{
    withDocument(trial, [&](BankDocument &document) {
        dragUnsaved(trial, document);
        saveAndVerify(trial, document);
    });
}

/// We move a block in a level that has a marker, while they paint beside it.
void moveBlockAndMerge(Trial &trial)
{
    const int index = trial.anyLevel();
    noteOn(trial, index);
    Trial ours = trial;
    Trial theirs = trial;
    QRect touched;
    withDocument(ours, [&](BankDocument &document) {
        touched = moveBlockUnsaved(ours, document, index);
        saveAndVerify(ours, document);
    });
    const QPoint cell = trial.innerCell(trial.levels[index]);
    if (touched.contains(cell))
        return;
    const Edit edit = painting(index, cell, trial.layout.wall());
    carryOut(theirs, edit);
    edit.change(ours.levels[index]);
    mergeAndVerify(trial, ours, theirs);
}

void changeAndUndo(Trial &trial)
{
    withDocument(trial, [&](BankDocument &document) {
        const Sketches original = trial.levels;
        for (int step = 0; step < 3; ++step) {
            changeUnsaved(trial, document);
            if (step != 1)
                saveAndVerify(trial, document);
        }
        const Sketches changed = std::exchange(trial.levels, original);
        trial.record.history.append("    undo all");
        document.undoStack().setIndex(0);
        saveAndVerify(trial, document);
        trial.levels = changed;
        trial.record.history.append("    redo all");
        document.undoStack().setIndex(document.undoStack().count());
        saveAndVerify(trial, document);
    });
}

void recordAnyWin(Trial &trial)
{
    withDocument(trial, [&](BankDocument &document) {
        const int index = trial.anyLevel();
        trial.levels[index].win = QString(trial.roll(1, 30), u'R');
        document.setSlot(slotAt(index));
        if (const QString &moves = trial.levels[index].win; trial.roll(0, 2) == 0)
            document.editWins("win", {{.winner = Winner::Assisted, .moves = moves}});
        else
            document.keepWin(document.bank().find(slotAt(index))->id(), {.moves = moves});
        saveAndVerify(trial, document);
    });
}

/// Another program paints while the window has an unsaved edit in another level, if there is one.
void changeOutside(Trial &trial)
{
    withDocument(trial, [&](BankDocument &document) {
        const Edit ours = anyPainting(trial, trial.anyLevel());
        const Edit theirs =
            anyPainting(trial, (ours.level + 1) % static_cast<int>(trial.levels.size()));
        editUnsaved(trial, document, ours);
        if (trial.layout.unpack) {
            carryOut(trial, theirs);
        } else {
            theirs.change(trial.levels[theirs.level]);
            trial.writeByHand();
        }
        expect(!saveUnasked(document), "a save went over another program's change");
        ++trial.record.refused;
        trial.verify();

        const Result<Opened> now = openBank(trial.path());
        expectDone(now);
        const bool clashes = document.clashesWith(*now);
        const bool sharesFile = ours.level == theirs.level || trial.layout.unpack
                                || trial.layout.shelf == Shelf::Collection;
        expect(!clashes || sharesFile, "edits of two files are taken for a clash");
        expectDone(document.reload(now, clashes ? OwnEdits::Drop : OwnEdits::Keep));
        if (!clashes)
            ours.change(trial.levels[ours.level]);
        saveAndVerify(trial, document);
    });
}

/// Puts named files in the order that the product gives them, which is its choice for a new name.
void takeListedOrder(Trial &trial)
{
    QStringList files;
    for (const QJsonArray listed = trial.listedLevels(); const QJsonValue level : listed)
        files.append(level["file"].toString());
    std::ranges::stable_sort(trial.levels, {}, [&](const Sketch &level) {
        return files.indexOf(trial.layout.pattern.arg(level.stem));
    });
}

/// A text editor or a file manager gives a level with notes another place.
void rearrangeOutside(Trial &trial)
{
    noteAny(trial);
    trial.record.history.append("    rearrange by hand");
    if (trial.layout.shelf == Shelf::Named)
        std::ranges::find_if(trial.levels, &Sketch::hasNotes)->stem = trial.freshWord({});
    else if (trial.levels.size() < 5)
        trial.levels.prepend(trial.madeUpLevel());
    else
        trial.levels.move(0, trial.levels.size() - 1);
    trial.writeByHand();
    if (trial.layout.shelf == Shelf::Named)
        takeListedOrder(trial);
    noteAny(trial);
}

/// A text editor, or git, adds a row to a level that has a marker.
void insertOutside(Trial &trial)
{
    const int index = trial.anyLevel();
    // Among equal cells, nothing says which one the marker was on.
    carryOut(trial, scribbling(trial, index));
    noteOn(trial, index);
    const Edit edit = insertingLine(trial, index, Line::Row);
    trial.record.history.append("    by hand: " + edit.words.join(u' '));
    edit.change(trial.levels[index]);
    trial.writeByHand();
    noteOn(trial, index);
}

void crashAndRecover(Trial &trial)
{
    const QString aside = trial.elsewhere(trial.freshWord({}));
    withDocument(trial, [&](BankDocument &document) {
        changeUnsaved(trial, document);
        if (trial.roll(0, 1) == 0)
            saveAndVerify(trial, document);
        changeUnsaved(trial, document);
        expectDone(writeRecovery(aside, recoveryPlanner(document)()));
    });
    const Result<Recovered> recovered = readRecovery(aside);
    expectDone(recovered);
    expect(!recovered->isOutdated, "the recovered work is taken for outdated");
    saveAndVerify(trial, *recovered->document);
}

} // namespace

std::vector<Operation> documentOperations()
{
    return {
        {"drag a level", dragAny, holdsMany},
        {"undo and redo", changeAndUndo},
        {"move a block and merge", moveBlockAndMerge, hasLayers},
        {"record a win", recordAnyWin},
        {"change outside", changeOutside},
        {"rearrange outside", rearrangeOutside,
         [](const Layout &layout) { return holdsMany(layout) && !layout.unpack; }},
        {"insert a row outside", insertOutside,
         [](const Layout &layout) { return !layout.unpack && !layout.fixedSize; }},
        {"recover", crashAndRecover},
    };
}

} // namespace tw::conformance
