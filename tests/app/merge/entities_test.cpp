#include "io/files/bankfiles.h"
#include "model/compare/leveldiff.h"
#include "model/compare/levelmerge.h"
#include "model/edit/reshape.h"
#include "tests/app/run.h"
#include "tests/app/stored/castle.h"
#include "tests/support/keep.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tw::test::castle {

namespace {

Level edited(Level level, const LevelEdit &edit)
{
    edit(level);
    dropLooseLinks(level.entities);
    return level;
}

LevelEdit setting(Index entity, const QString &key, const Value &value)
{
    return [=](Level &level) { level.entities[entity].fields[key] = value; };
}

LevelEdit removing(Index entity)
{
    return [=](Level &level) { level.entities.erase(level.entities.begin() + entity); };
}

void linkToOtherDoor(Level &level)
{
    level.entities[Lever].fields["opens"] = linkTo(level.entities[OtherDoor]);
}

/// Each entity in words, with what it links to, in no particular order.
QStringList inventoryOf(const Level &level)
{
    QStringList all;
    const Entities entities = withIndexedLinks(level.entities);
    for (const Entity &entity : entities) {
        QString words = describe(entity, *level.schema)
                        + valueToText(Position{entity.size.width, entity.size.height});
        for (const auto &[key, value] : entity.fields)
            words += u' ' + FieldWords{*level.schema, {}, entities}(value);
        all.append(words);
    }
    all.sort();
    return all;
}

/// Two people's edits that can all be kept. They find their entities by ids, which a merge never
/// sees, so doing all of them gives the answer.
class Collaboration
{
public:
    Collaboration(const Game &edition, unsigned seed)
        : m_dice(Seed{seed}), m_base(bareRoom(edition, {14, 11}))
    {
        const bool isBare = m_dice.succeeds(40);
        for (int i = 0; i < 50 && !isBare; ++i)
            m_base.grid().set(anyPlace(m_base, m_dice).cell(), m_base.schema->grid().solid);
        populate(m_base, 8 + m_dice.below(12), m_dice);
        for (int side = 0; side < 2; ++side) {
            for (int left = 1 + m_dice.below(3); left > 0; --left)
                addEdit(side);
        }
        chooseReshaping(isBare);
    }

    LevelMerge merged() const
    {
        return mergeLevels(asRead(m_base), asRead(after({0}, m_reshaper == 0)),
                           asRead(after({1}, m_reshaper == 1)));
    }
    Level answer() const { return after({0, 1}, true); }

private:
    static Level asRead(Level level)
    {
        level.entities = copyOf(level.entities);
        return level;
    }

    Level after(const std::vector<int> &sides, bool isReshaped) const
    {
        const Level level = edited(m_base, [&](Level &next) {
            for (const int side : sides) {
                for (const LevelEdit &edit : m_edits[side])
                    edit(next);
            }
        });
        return isReshaped ? m_reshape(level) : level;
    }

    /// False if an earlier edit has taken that part of the entity, or all of it.
    bool claim(EntityId id, const QString &part)
    {
        QStringList &taken = m_taken[id];
        if (taken.contains("all") || taken.contains(part) || (part == "all" && !taken.isEmpty()))
            return false;
        taken.append(part);
        return true;
    }

    void addEdit(int side)
    {
        const Entity &chosen =
            m_base.entities[m_dice.below(static_cast<int>(m_base.entities.size()))];
        const std::vector<FieldSpec> &specs = m_base.schema->entityKind(chosen.kind)->fields;
        const auto change = [&](const QString &part,
                                const std::function<void(Entities &, Entities::iterator)> &edit) {
            if (claim(chosen.id, part))
                m_edits[side].push_back([id = chosen.id, edit](Level &level) {
                    edit(level.entities, std::ranges::find(level.entities, id, &Entity::id));
                });
        };
        const Position place = anyPlace(m_base, m_dice);
        const int what = m_dice.below(7);
        if (what == 0) {
            m_edits[side].push_back(
                [place, kind = chosen.kind](Level &level) { add(level, kind, place); });
        } else if (what == 1) {
            change("all", [](Entities &all, Entities::iterator own) { all.erase(own); });
        } else if (what == 2 && side == 1) {
            change("order", [](Entities &all, Entities::iterator own) {
                std::rotate(all.begin(), own, own + 1);
            });
        } else if (what == 3 || specs.empty()) {
            change("place",
                   [place](Entities &, Entities::iterator own) { own->setPosition(place); });
        } else {
            const FieldSpec &spec = specs[m_dice.below(static_cast<int>(specs.size()))];
            const Value value = anyValue(spec, m_base, m_dice);
            if (!spec.holds<EntityId>() || claim(std::get<EntityId>(value), "target"))
                change(spec.key, [key = spec.key, value](Entities &, Entities::iterator own) {
                    own->fields[key] = value;
                });
        }
    }

    /// Nothing says which of a bare room's rows is the new one, so those are only turned.
    void chooseReshaping(bool isBare)
    {
        m_reshaper = m_dice.below(2);
        m_reshape = [how = m_dice.below(isBare ? 6 : 10),
                     line = 2 + m_dice.below(7)](const Level &level) {
            if (how < 4)
                return transformed(level, GridIndex::Main, static_cast<Transform>(how));
            return how < 6 ? level
                           : withLinesInserted(level, GridIndex::Main,
                                               how < 8 ? Axis::Rows : Axis::Columns, line, 1);
        };
    }

    Dice m_dice;
    Level m_base;
    std::array<std::vector<LevelEdit>, 2> m_edits;
    std::map<EntityId, QStringList> m_taken;
    int m_reshaper = 0;
    std::function<Level(const Level &)> m_reshape;
};

} // namespace

class EntityMergeTest : public QObject
{
    Q_OBJECT

    static QString textOf(const Conflicts &conflicts)
    {
        QStringList lines;
        std::ranges::transform(conflicts, std::back_inserter(lines), &Conflict::what);
        return lines.join(u'\n');
    }

    /// Whichever side is ours, it gives what `first` and then `second` do.
    static void expectBoth(const LevelEdit &first, const LevelEdit &second)
    {
        const std::array sides{edited(room(), first), edited(room(), second)};
        const Level both = edited(sides[0], second);
        for (const int ours : {0, 1}) {
            const LevelMerge merged = mergeLevels(room(), sides[ours], sides[1 - ours]);
            QCOMPARE(textOf(merged.conflicts), "");
            QCOMPARE(LevelDiff(both, merged.level).lines(both, merged.level), QStringList());
        }
    }

    /// Through files and the command, leaving the result in `result`.
    static Ran mergeFiles(const std::array<Level, 3> &versions, Bank &result)
    {
        const QTemporaryDir folder;
        QStringList arguments{"merge"};
        for (const Level &level : versions) {
            arguments.append(folder.filePath(QString("%1.dlv").arg(arguments.size())));
            putBank(arguments.last(), Bank::of(level));
        }
        Ran ran = run(arguments);
        result = openBank(arguments[2])->loaded.bank;
        return ran;
    }

private Q_SLOTS:
    void differentPartsOfOneEntityMerge()
    {
        expectBoth(setting(Chest, "gold", 5), setting(Chest, "locked", false));
        expectBoth(setting(Chest, "gold", 5), setting(OtherChest, "locked", true));
        expectBoth([](Level &l) { l.entities[Door].size.height = 1; },
                   [](Level &l) { l.entities[Door].setPosition({8, 4.5}); });
        expectBoth(setting(Chest, "weight", 2.5), [](Level &l) {
            l.entities[Chest].setPosition({7, 7});
            l.entities[Chest].fields["gold"] = 5;
        });
        expectBoth([](Level &l) { l.properties["sky"] = Pixel{9, 9, 9}; },
                   [](Level &l) { l.properties["wind"] = Direction::Up; });
    }

    void oneFieldChangedTwiceIsAConflict()
    {
        const LevelEdit theirs = [](Level &l) {
            setting(Chest, "gold", 6)(l);
            setting(Chest, "locked", false)(l);
        };
        const LevelMerge merged =
            mergeLevels(room(), edited(room(), setting(Chest, "gold", 5)), edited(room(), theirs));
        QCOMPARE(textOf(merged.conflicts), "Chest at 2.25, 1.5: Gold: ours is 5, theirs is 6.");
        QCOMPARE(merged.level.entities[Chest].field<int>("gold"), 5);
        QCOMPARE(merged.level.entities[Chest].field<bool>("locked"), false);
    }

    void linksFollowTheirTargets()
    {
        expectBoth(linkToOtherDoor, removing(Guard));
        expectBoth(linkToOtherDoor, removing(Door));
        expectBoth(linkToOtherDoor, [](Level &l) { l.entities[OtherDoor].setPosition({6, 6}); });
        expectBoth(linkToOtherDoor, [](Level &l) { std::ranges::reverse(l.entities); });
        expectBoth(linkToOtherDoor, [](Level &l) {
            add(l, "door", {1, 1});
            std::rotate(l.entities.begin(), l.entities.end() - 1, l.entities.end());
        });
        expectBoth(removing(Lever), removing(Door));
    }

    void aLinkToARemovedEntityIsAConflict()
    {
        const std::array sides{edited(room(), linkToOtherDoor),
                               edited(room(), removing(OtherDoor))};
        for (const int ours : {0, 1}) {
            const LevelMerge merged = mergeLevels(room(), sides[ours], sides[1 - ours]);
            QVERIFY(textOf(merged.conflicts).contains("Door at 5, 5: one side linked to it"));
            QCOMPARE(inventoryOf(merged.level), inventoryOf(sides[0]));
        }
    }

    void anEditDoesNotPassToAnEntityThatReplacedItsOwn()
    {
        const Level theirs =
            edited(edited(room(), removing(Chest)), [](Level &l) { add(l, "chest", {8, 7}); });
        const LevelMerge merged =
            mergeLevels(room(), edited(room(), setting(Chest, "gold", 5)), theirs);
        QCOMPARE(merged.conflicts.size(), 1U);
    }

    void twoNewEntitiesShareACell()
    {
        const auto adding = [](int gold) {
            return edited(room(), [=](Level &l) { add(l, "chest", {7, 7}, {{"gold", gold}}); });
        };
        const LevelMerge merged = mergeLevels(room(), adding(1), adding(2));
        QCOMPARE(textOf(merged.conflicts), "");
        QCOMPARE(merged.level.entities.size(), room().entities.size() + 2);
    }

    /// The room is bare, so only its entities show what was done to it.
    void pointsAndPathsFollowTheOtherSidesReshaping()
    {
        const LevelEdit edit = [](Level &l) {
            l.entities[Guard].fields = {{"facing", Direction::Left},
                                        {"post", Position{9.5, 1}},
                                        {"round", Path{{1, 1}, {3, 7.5}}}};
        };
        for (const Transform how :
             {Transform::FlipHorizontal, Transform::FlipVertical, Transform::RotateRight})
            expectBoth(edit, [=](Level &l) { l = transformed(l, GridIndex::Main, how); });
        expectBoth(edit,
                   [](Level &l) { l = withLinesInserted(l, GridIndex::Main, Axis::Rows, 3, 2); });
    }

    /// Their removal changes the index by which our new line links.
    void linesOfTextMergeByFieldAndLink()
    {
        const QTemporaryDir folder;
        const auto at = [&](const QString &name) { return folder.filePath(name); };
        for (const QString side : {"base", "ours", "theirs"})
            putTree(at(side), keepFiles());
        putFile(at("ours/room1.txt"),
                bytesOf(at("base/room1.txt")) + "lever 1 1 2 false #ff8000\n");
        const std::vector<QStringList> edits{{"ours", "field", "2", "cost", "9"},
                                             {"theirs", "field", "2", "lock", "gold"},
                                             {"theirs", "remove", "0"}};
        for (const QStringList &edit : edits)
            QCOMPARE(run(QStringList{"edit", at(edit[0])} + edit.mid(1)).err, "");
        const Ran ran = run({"merge", at("base"), at("ours"), at("theirs")});
        QVERIFY2(ran.code == 0, qPrintable(ran.out + ran.err));
        const Level merged = *openBank(at("ours"))->loaded.bank.find(Slot::First)->load();
        QCOMPARE(merged.entities.size(), 3U);
        const std::size_t door =
            std::ranges::find(merged.entities, "door", &Entity::kind) - merged.entities.begin();
        QCOMPARE(merged.entities.at(door).field<int>("cost"), 9);
        QCOMPARE(merged.entities.at(door).field<QString>("lock"), "gold");
        QCOMPARE(linkOf(merged, (door + 1) % 3), door);
        QCOMPARE(linkOf(merged, (door + 2) % 3), door);
    }

    void diffNamesEachField()
    {
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("a.dlv"), folder.filePath("b.dlv")};
        putBank(paths[0], Bank::of(room()));
        putBank(paths[1], Bank::of(edited(room(), [](Level &l) {
                    setting(Chest, "gold", 5)(l);
                    linkToOtherDoor(l);
                    removing(Guard)(l);
                })));
        QCOMPARE(run(QStringList{"diff"} + paths).out,
                 "Level 1: edited\n"
                 "  Chest at 2.25, 1.5: Gold was -30 and is 5\n"
                 "  Removed: Guard at 2, 6, facing up\n"
                 "  Lever at 4, 3: Opens was Door at 9, 2 and is Door at 5, 5\n");
        const QJsonValue changes =
            run(QStringList{"diff", "--json"} + paths).json().value("levels")[0]["entities"];
        const auto change = [](const QString &key, int before, int after) {
            return QJsonObject{{key, QJsonObject{{"before", before}, {"after", after}}}};
        };
        QCOMPARE(changes[0]["fields"].toObject(), change("gold", -30, 5));
        QCOMPARE(changes[2]["fields"].toObject(), change("opens", Door, OtherDoor - 1));
        QCOMPARE(changes[0]["after"]["x"], 2.25);
    }

    void aFieldThatOnlyTheirEditionHasIsNotLost()
    {
        const Game &richer =
            game(R"({ id = "gold")", R"({ id = "gems", default = 4 }, { id = "gold")");
        const Level ours = edited(room(), setting(Chest, "gold", 5));
        Bank result;
        QCOMPARE(mergeFiles({room(), ours, room(richer)}, result).code, 1);
        QVERIFY(*result.find(Slot::First)->load() == ours);

        const Level theirs = edited(room(richer), setting(Chest, "gems", 7));
        QCOMPARE(mergeFiles({room(), ours, theirs}, result).code, 1);
        QVERIFY(*result.find(Slot{2})->load() == theirs);
        QCOMPARE(mergeFiles({room(), room(), theirs}, result).code, 0);
        QVERIFY(*result.find(Slot::First)->load() == theirs);
    }

    void thousandsOfEntitiesMerge()
    {
        Dice dice(Seed{1});
        Level base = bareRoom(game(), {400, 400});
        populate(base, 9000, dice);
        const LevelEdit ours = [](Level &level) {
            for (Entity &entity : level.entities)
                entity.setPosition(entity.position() + Position{0.125, 0});
        };
        const LevelEdit theirs = [](Level &level) {
            for (Entity &entity : level.entities) {
                if (entity.kind == "chest")
                    entity.fields["gold"] = 1234;
            }
        };
        const LevelMerge merged = mergeLevels(base, edited(base, ours), edited(base, theirs));
        QCOMPARE(merged.conflicts.size(), 0U);
        QVERIFY(merged.level == edited(edited(base, ours), theirs));
    }

    void noSeededMergeIsSilentlyWrong()
    {
        const unsigned count =
            300 * std::max(1, qEnvironmentVariableIntValue("TILEWRIGHT_CONFORMANCE_ROUNDS"));
        const Game &edition = game();
        unsigned inDoubt = 0;
        QStringList wrong;
        for (unsigned seed = 0; seed < count; ++seed) {
            const Collaboration work(edition, seed);
            const LevelMerge merged = work.merged();
            const Level answer = work.answer();
            if (!merged.conflicts.empty())
                ++inDoubt;
            else if (inventoryOf(merged.level) != inventoryOf(answer)
                     || merged.level.grids != answer.grids)
                wrong.append(QString("%1: %2").arg(seed).arg(
                    LevelDiff(answer, merged.level).lines(answer, merged.level).join("; ")));
        }
        qInfo("%u merges: %u conflicts from doubt", count, inDoubt);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(u'\n')));
        QVERIFY(inDoubt < count / 10);
    }
};

TILEWRIGHT_TEST(EntityMergeTest)

} // namespace tw::test::castle

#include "entities_test.moc"
