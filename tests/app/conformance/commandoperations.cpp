#include "tests/app/conformance/operations.h"

namespace tw::conformance {
namespace {

constexpr int mostLevels = 6;

Rows rowsListed(const QJsonValue &cells, const Layout &layout)
{
    Rows rows;
    for (const QJsonArray all = cells.toArray(); const QJsonValue row : all)
        rows.append(row.toVariant().toStringList());
    // `info` prints no alpha.
    for (QStringList &row : rows)
        std::ranges::replace(row, layout.floor().left(6), layout.floor());
    return rows;
}

QString stemIn(const Layout &layout, const QString &file)
{
    return file.mid(layout.pattern.indexOf("%1"), file.size() - layout.pattern.size() + 2);
}

/// What a new level holds is the game's choice, so that much is asked of the product. How its file
/// must look is not.
Sketch newLevelAt(Trial &trial, qsizetype index)
{
    const Layout &layout = trial.layout;
    const QJsonValue listed = trial.listedLevels().at(index);
    expect(listed.isObject(), "the new level is not there");
    Sketch level{.layers = {rowsListed(listed["cells"], layout)},
                 .stem = stemIn(layout, listed["file"].toString()),
                 .title = listed["name"].toString()};
    for (const QString &id : layout.layerIds.mid(1))
        level.layers.append(rowsListed(listed["grids"][id], layout));
    for (const QJsonArray all = listed["entities"].toArray(); const QJsonValue each : all)
        level.actors.append({each["type"].toString(), {each["x"].toInt(), each["y"].toInt()}});
    expect(layout.actors == Actors::None || layout.actors == Actors::OnLines
               || !level.actors.isEmpty(),
           "the new level has no start");
    return level;
}

void deleteAny(Trial &trial)
{
    const int index = trial.anyLevel();
    trial.run("bank", {"delete", slotWord(index)});
    trial.run("bank", {"close-gaps"});
    trial.levels.removeAt(index);
    trial.verify();
}

void addAny(Trial &trial, bool isLast)
{
    if (trial.levels.size() == mostLevels)
        deleteAny(trial);
    const int index = isLast ? static_cast<int>(trial.levels.size()) : trial.anyLevel();
    trial.run("bank", isLast ? QStringList{"append"} : QStringList{"insert", slotWord(index)});
    trial.levels.insert(index, newLevelAt(trial, index));
    trial.verify();
    carryOut(trial, scribbling(trial, index));
}

void deleteOne(Trial &trial)
{
    if (trial.levels.size() < 3)
        addAny(trial, true);
    deleteAny(trial);
}

void retitleAny(Trial &trial)
{
    // How a first title is set off from its board is the product's choice.
    const auto titled = std::ranges::find_if(
        trial.levels, [](const Sketch &level) { return !level.title.isEmpty(); });
    if (titled == trial.levels.end())
        return;
    const qsizetype index = titled - trial.levels.begin();
    trial.levels[index].title = trial.freshWord("Name \u00e9 ");
    trial.run("note", {"--level", slotWord(index), "--name", trial.levels[index].title});
    trial.verify();
}

void renameAnyFile(Trial &trial)
{
    const int index = trial.anyLevel();
    trial.levels[index].stem = trial.freshWord({});
    trial.run("bank", {"rename", slotWord(index), trial.levels[index].stem});
    trial.verify();
}

void expectRefusal(Trial &trial, const QString &command, const QStringList &arguments)
{
    const Tree before = test::treeOf(trial.folder());
    expect(!trial.run(command, arguments, 2).err.isEmpty(), "the refusal gives no cause");
    expect(test::treeOf(trial.folder()) == before, "a refusal changed the files");
    ++trial.record.refused;
}

void askTheImpossible(Trial &trial)
{
    expectRefusal(trial, "edit",
                  anyPainting(trial, 0).words + painting(0, {500, 500}, trial.layout.wall()).words);
    if (!holdsMany(trial.layout))
        expectRefusal(trial, "bank", {"append"});
}

/// The levels go out to a .dlv and come back over themselves.
void exportAndReturn(Trial &trial)
{
    const QString bank = trial.elsewhere(trial.freshWord({}) + ".dlv");
    trial.run("convert", {bank});

    QStringList command{"convert", bank, trial.path() + trial.layout.levelFolder, "--force"};
    if (trial.path().endsWith(".zip"))
        command.append("--notes");
    const test::Ran back = test::run(command);
    expect(back.code == (trial.layout.takesExports ? 0 : 2), back.out + back.err);
    trial.verify();
}

/// A described game's levels go out as Tiled maps, where one is painted, and come back.
void editAsMaps(Trial &trial)
{
    const QString maps = trial.elsewhere(trial.freshWord({}));
    trial.run("convert", {maps, "--to", "tmx", "--allow-loss"});
    const Edit edit = anyPainting(trial, trial.anyLevel());
    const QString map = maps + "/level" + slotWord(edit.level) + ".tmx";
    const test::Ran painted = test::run(QStringList{"edit", map} + edit.arguments());
    expect(painted.code == 0, painted.err);
    edit.change(trial.levels[edit.level]);
    const test::Ran back = test::run({"convert", maps, trial.path(), "--force"});
    expect(back.code == 0, back.out + back.err);
    trial.verify();
}

void handToPlayers(Trial &trial)
{
    noteAny(trial);
    const QString archive = trial.elsewhere(trial.freshWord({}) + ".zip");
    trial.run("convert", {archive});
    const Tree unpacked = unzipped(archive);
    for (const auto &[name, bytes] : unpacked)
        expect(!bytes.contains("Private") && !bytes.contains("\"moves\""),
               name + " gives notes away");
    for (const auto &[name, bytes] :
         trial.layout.takesExports ? trial.layout.filesOf(trial.levels) : Tree())
        expect(unpacked.contains(name)
                   && meaningOf(name, unpacked.at(name)) == meaningOf(name, bytes),
               name + " is not in the ZIP as the game needs it");
    trial.verify();
}

template<typename... Arguments>
std::function<void(Trial &)> editing(Edit (*make)(Trial &, int, Arguments...),
                                     Arguments... arguments)
{
    return [=](Trial &trial) { carryOut(trial, make(trial, trial.anyLevel(), arguments...)); };
}

} // namespace

void swapAny(Trial &trial)
{
    const int first = trial.anyLevel();
    const qsizetype second = (first + trial.roll(1, trial.levels.size() - 1)) % trial.levels.size();
    trial.run("bank", {"swap", slotWord(first), slotWord(second)});
    trial.levels.swapItemsAt(first, second);
    trial.verify();
}

void noteAny(Trial &trial)
{
    noteOn(trial, trial.anyLevel());
}

void noteOn(Trial &trial, int index)
{
    Sketch &level = trial.levels[index];
    level.note = trial.freshWord("Private ");
    level.pin = level.pin.value_or(trial.innerCell(level));
    trial.run("note", {"--level", slotWord(index), "--text", level.note, "--marker", "Private",
                       "--at", cellWord(*level.pin)});
    trial.verify();
}

std::vector<Operation> commandOperations()
{
    return {
        {"paint", editing(anyPainting)},
        {"insert a row", editing(insertingLine, Line::Row)},
        {"insert a column", editing(insertingLine, Line::Column)},
        {"delete a row", editing(deletingLine, Line::Row)},
        {"delete a column", editing(deletingLine, Line::Column)},
        {"set a property", editing(settingProperty),
         [](const Layout &layout) { return !layout.property.isEmpty(); }},
        {"change entities", editing(changingActors),
         [](const Layout &layout) { return layout.actors != Actors::None; }},
        {"set an entity's field", editing(settingField),
         [](const Layout &layout) { return layout.actors == Actors::OnLines; }},
        {"append a level", [](Trial &trial) { addAny(trial, true); }, holdsMany},
        {"insert a level", [](Trial &trial) { addAny(trial, false); }, holdsMany},
        {"delete a level", deleteOne, holdsMany},
        {"swap levels", swapAny, holdsMany},
        {"retitle a level", retitleAny, &Layout::hasTitles},
        {"rename a file", renameAnyFile,
         [](const Layout &layout) { return layout.shelf == Shelf::Named; }},
        {"write notes", noteAny},
        {"ask the impossible", askTheImpossible},
        {"export and return", exportAndReturn},
        {"edit as Tiled maps", editAsMaps,
         [](const Layout &layout) {
             return !layout.description.isEmpty() && layout.shelf != Shelf::Collection;
         }},
        {"hand to players", handToPlayers, holdsMany},
    };
}

} // namespace tw::conformance
