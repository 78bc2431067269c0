#include "editor/document/bankdocument.h"
#include "editor/document/schemedocument.h"
#include "io/formats/jcrawl/levelfile.h"
#include "tests/app/faults/scratch.h"
#include "tests/support/levels.h"

#include <QRandomGenerator>

namespace tw::test {

/// Good files, damaged as typists damage them. After a save or `--fix`, every value that was typed
/// is read as it was meant or still stands in the file.
class TypistsTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{13};

    QString pick(const QStringList &choices) { return choices[m_random.bounded(choices.size())]; }

    QByteArray joined(const QStringList &lines)
    {
        const QString end = pick({"\n", "\r\n"});
        return (lines.join(end) + end).toUtf8();
    }

    /// Either way of writing the file, by turns.
    static void mend(const QString &path, int round)
    {
        if (round % 2 == 0) {
            run({"check", "--fix", path});
            return;
        }
        BankDocument document(*openBank(path));
        document.editLevel("nothing", *document.level());
        document.repairOnSave();
        REQUIRE(document.save());
    }

    QStringList damagedHeader(const QString &name)
    {
        const QString header = u'[' + name + u']';
        QString slip = header;
        slip.remove(m_random.bounded(2, 5), 1);
        return pick({header, header, header, "", header + u'\n' + header, slip, header + u':', name,
                     header.toUpper(), u'[' + name, "[stuff]"})
            .split(u'\n');
    }

    /// A line that was spoilt beyond reading goes into `spoilt` too.
    QStringList damagedRow(QString row, QStringList &spoilt)
    {
        switch (m_random.bounded(40)) {
        case 0:
            return {row.remove(u',')};
        case 1:
            return {row.replace(u',', pick({";", " ", "\t", ", "}))};
        case 2:
            return {row.left(15), row.mid(16)};
        case 3:
            return {row + " # a remark"};
        case 4:
            return {row.remove(5, 1)};
        case 5:
            spoilt.append(row.replace(6, 1, "x"));
            return {row};
        case 6:
            spoilt.append(row + ",1");
            return {spoilt.last()};
        default:
            return {row};
        }
    }

    QStringList damagedRecord(QString record, QStringList &spoilt)
    {
        switch (m_random.bounded(12)) {
        case 0:
            return {record.replace(u',', pick({";", " ", "\t"}))};
        case 1:
            return {record + " // a remark"};
        case 2:
            spoilt.append(record + " tiles");
            return {spoilt.last()};
        case 3:
            spoilt << record.section(u',', 0, -2);
            return {spoilt.last(), record.section(u',', -1)};
        case 4:
            spoilt.append("q" + record);
            return {spoilt.last()};
        default:
            return {record};
        }
    }

private Q_SLOTS:
    void roomsLoseNothing()
    {
        const QStringList records{"p_,2,2", "AI,slime,5,3", "stationary,archer,10,4,2",
                                  "patrol,goblin,1,8,14,8"};
        QStringList rows(12, "0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0");
        rows.first() = rows.last() = "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0";
        const Level meant = *jcrawl::codec().read(
            {{"level.txt",
              Blob(joined(QStringList{"[layout]"} + rows + QStringList{"[entity]"} + records))}});
        const Scratch folder;
        const QString path = folder.filePath("room.txt");
        for (int round = 0; round < 200; ++round) {
            QStringList spoiltRows;
            QStringList spoiltRecords;
            QStringList lines = QStringList{"My room"} + damagedHeader("layout");
            for (const QString &row : std::as_const(rows))
                lines += damagedRow(row, spoiltRows);
            lines += damagedHeader("entity");
            for (const QString &record : records)
                lines += damagedRecord(record, spoiltRecords);
            const QByteArray typed = joined(lines);
            putFile(path, typed);
            mend(path, round);
            const QByteArray saved = bytesOf(path);
            const QByteArray both = typed + "\nbecame\n" + saved;
            const Level level = *jcrawl::codec().read({{"level.txt", Blob(saved)}});
            for (const QString &line : spoiltRows + spoiltRecords + QStringList{"My room"})
                QVERIFY2(saved.contains(line.toUtf8()), both);
            QVERIFY2(saved.count("a remark") == typed.count("a remark"), both);
            QVERIFY2(!spoiltRows.isEmpty() || level.grid() == meant.grid(), both);
            QVERIFY2(std::ssize(level.entities) + spoiltRecords.size() >= records.size(), both);
            QVERIFY2(!spoiltRecords.isEmpty() || !spoiltRows.isEmpty()
                         || level.entities == meant.entities,
                     both);
        }
    }

    void dataFilesLoseNothing()
    {
        const QString palette = "[[0.1 0.4 0.5] [0.3 -0.2 0.2] [1 1 1] [0 0.3 0.6]]";
        const std::map<QString, QString> meant{
            {"snakeSpeed", "12"}, {"snakeLength", "34"}, {"wrap", "true"}, {"palette", palette}};
        const Scratch folder;
        const QString path = folder.copyOf(projectPath("resources/samples/snakepp/level1"));
        for (int round = 0; round < 200; ++round) {
            QStringList lines;
            std::map<QString, QString> spoilt;
            for (const auto &[key, value] : meant) {
                const QString name =
                    pick({key, key, key.toUpper(), QString(key).remove(2, 1), key + key.back()});
                const QString text = pick(
                    {value, value + " # a remark", value + " (a remark)", u'\n' + value,
                     QString(value).replace("] ", "]\n  "), QString(value).replace(u'-', u'\u2013'),
                     QString(value).replace(u' ', ", "),
                     value + (key == "wrap" ? " a remark" : " tiles/s a remark"), value + " or 5"});
                if (text.endsWith(" or 5"))
                    spoilt[key] = text;
                lines += (name + pick({" = ", "=", ": "}) + text).split(u'\n');
            }
            const QByteArray typed = joined(lines);
            putFile(path + "/data.txt", typed);
            mend(path, round);
            const QByteArray saved = bytesOf(path + "/data.txt");
            const QByteArray both = typed + "\nbecame\n" + saved;
            const Level level = *openBank(path)->loaded.bank.find(Slot::First)->load();
            QVERIFY2(saved.count("a remark") == typed.count("a remark"), both);
            for (const auto &[key, value] : meant) {
                const Value &read = level.properties.at(key);
                QVERIFY2(spoilt.contains(key) ? saved.contains(spoilt[key].toUtf8())
                                              : read == valueFromText(value, read),
                         both);
            }
            QVERIFY2(!spoilt.empty() || level.origin->problems.empty(), both);
        }
    }

    void schemesLoseNothing()
    {
        const std::vector<std::pair<QString, QString>> meant{
            {"Background", "RGB: 30, 0, 30"},
            {"Bloom Alpha", "0.25"},
            {"Post Processing Contrast", "1.5\n2\n3"},
            {"Conveyor Belts", "HSV: 1, 2, 3"}};
        const Scratch folder;
        const QString path = folder.copyOf(projectPath("resources/samples/schemes/1"));
        for (int round = 0; round < 60; ++round) {
            QStringList lines;
            QStringList lost;
            for (const auto &[key, value] : meant) {
                const QString oneLine = QString(value).replace(u'\n', ", ");
                const QString text =
                    pick({key + ": " + oneLine, key + " = " + oneLine,
                          key + " // a remark\n" + value, QString(key).remove(3, 1) + u'\n' + value,
                          key + "\n\n" + value, key + u'\n' + value + " (a remark)",
                          key + u'\n' + QString(value).replace(u'.', u','),
                          key + u'\n' + QString(value).replace(", ", ",\n"),
                          key + u'\n' + value + u'\n' + key + u'\n' + value, "\n" + value});
                if (text.startsWith(u'\n'))
                    lost.append(key);
                lines += text.split(u'\n') << "";
            }
            const QByteArray typed = joined(lines);
            putFile(path + "/Normal.txt", typed);
            run({"check", "--fix", path});
            const QByteArray saved = bytesOf(path + "/Normal.txt").replace("\r", "");
            const QByteArray both = typed + "\nbecame\n" + saved;
            QVERIFY2(saved.count("a remark") == typed.count("a remark"), both);
            for (const auto &[key, value] : meant)
                QVERIFY2(
                    saved.contains((lost.contains(key) ? value : key + u'\n' + value).toUtf8()),
                    both);
        }
    }

    void whatWasPlainlyMeantIsRead()
    {
        const Scratch folder;
        for (const QString name : {"no-entity-header.txt", "rows-without-commas.txt",
                                   "layout-colon.txt", "multiline-palette"}) {
            const QString path = folder.copyOf(faultPath(name));
            const QJsonValue before = levelInfo(path);
            QVERIFY2(checkedCodes(path).contains("game-misreads"), qPrintable(name));
            QCOMPARE(run({"check", "--fix", path}).code, 0);
            QCOMPARE(levelInfo(path), before);
        }
        QCOMPARE(bytesOf(folder.filePath("no-entity-header.txt")),
                 bytesOf(folder.filePath("rows-without-commas.txt")));
        QCOMPARE(levelInfo(folder.filePath("no-entity-header.txt"))["entities"].toArray().size(),
                 3);
        QCOMPARE(bytesOf(folder.filePath("multiline-palette/data.txt")).count('\n'), 4);
        const QString scheme = folder.copyOf(faultPath("scheme-one-line"));
        QCOMPARE(run({"check", scheme}).out.count("[crowded-keyword]"), 3);
        run({"check", "--fix", scheme});
        QCOMPARE(run({"scheme", "get", scheme, "Normal", "Wall A"}).out, "RGB: 9, 9, 9\n");
    }

    void aDefaultReplacesAValueOnlyOnRequest()
    {
        const Scratch folder;
        const QString path = folder.copyOf(projectPath("resources/samples/snakepp/level1"));
        const QByteArray typed =
            "snakeSpeed = fast\nsnakeLength = 0\n"
            + bytesOf(path + "/data.txt").mid(bytesOf(path + "/data.txt").indexOf("palette"));
        putFile(path + "/data.txt", typed);
        QCOMPARE(run({"check", "--fix", path}).code, 1);
        QCOMPARE(run({"convert", path, folder.filePath("a.dlv")}).code, 0);
        QCOMPARE(run({"check", folder.filePath("a.dlv")}).out.count("[bad-value]"), 2);
        QCOMPARE(run({"convert", folder.filePath("a.dlv"), folder.filePath("back")}).code, 0);
        QCOMPARE(bytesOf(folder.filePath("back/data.txt")), typed);
        QVERIFY(run({"convert", path, folder.filePath("a.tmx")}).out.contains("snakeSpeed = fast"));
        const Ran ran = run({"check", "--fix", "--discard", path});
        QVERIFY2(ran.code == 0 && ran.err.contains("discarding \"snakeSpeed = fast\""),
                 qPrintable(ran.err));
    }

    void aRoomIsEditedAroundWhatCannotBeRead()
    {
        const Scratch folder;
        const QString path = folder.filePath("room.txt");
        const QByteArray typed = bytesOf(projectPath("resources/samples/jcrawl/level1.txt"))
                                     .replace("wolf", "bear")
                                     .replace("\n0,1,", "\n0,7,");
        putFile(path, typed);
        BankDocument document(*openBank(path));
        Level level = *document.level();
        level.entities.push_back({"orc", {3, 3}});
        level.grid().set({0, 0}, Cell{1});
        document.editLevel("edit", level);
        REQUIRE(document.save());
        QCOMPARE(bytesOf(path).replace("AI,orc,3,3\r\n", ""),
                 QByteArray(typed).replace("[layout]\r\n0", "[layout]\r\n1"));
        const QStringList codes = codesOf(document.check().problems);
        QVERIFY(codes.contains("unreadable") && codes.contains("unknown-tile"));
        const Ran ran = run({"check", path, "--json"});
        QVERIFY(ran.code == 2 && ran.out.contains(R"("code":"unreadable")"));
    }

    void surplusEntitiesAreNeverDroppedUnasked()
    {
        const Scratch folder;
        const QString path = folder.filePath("room.txt");
        putFile(path, bytesOf(faultPath("rows-without-commas.txt")) + "p_,3,3\n"
                          + QByteArray("AI,orc,0,0\n").repeated(200));
        QCOMPARE(run({"check", "--fix", path}).code, 1);
        QCOMPARE(bytesOf(path).count("AI,orc"), 200);
        QVERIFY(bytesOf(path).startsWith("# p_,2,2\r\n"));
        QCOMPARE(run({"check", "--fix", "--discard", path}).code, 0);
    }

    void endlessEmptyLinesAreRefused()
    {
        const Scratch folder;
        const QString path = folder.copyOf(faultPath("solid-wall"));
        putFile(path + "/data.txt", QByteArray(15'000'000, '\n'));
        QVERIFY(run({"check", path}).err.contains("too many lines"));
    }
};

TILEWRIGHT_TEST(TypistsTest)

} // namespace tw::test

#include "typists_test.moc"
