#include "tests/app/conformance/writing.h"

#include <QRegularExpression>

namespace tw::conformance {
namespace {

const QByteArray actorKinds =
    "entities = [{ id = 'player' }, { id = 'wolf' }, { id = 'archer', fields = "
    "[{ id = 'direction', default = 0, min = 0, max = 3 }] }]\n";
const QByteArray speedProperty =
    "properties = [{ id = 'speed', default = 7, min = 1, max = 99 }]\n";

/// `form` has a place for the kind, x, y, and an archer's `extra`, which has one for the direction.
QStringList actorTexts(const Sketch &level, const QString &form, const QString &extra,
                       int offset = 0)
{
    QStringList texts;
    for (const Actor &actor : level.actors)
        texts.append(form.arg(actor.kind, QString::number(actor.at.x() * 16 + offset),
                              QString::number(actor.at.y() * 16 + offset),
                              actor.kind == "archer" ? extra.arg(actor.direction) : QString()));
    return texts;
}

QByteArray sizeIn(const QString &form, const Sketch &level)
{
    return form.arg(level.width()).arg(level.height()).toUtf8();
}

Layout pythonStrings()
{
    return {.name = "strings in Python",
            .shelf = Shelf::Collection,
            .pattern = "game.py",
            .description = describing(
                letters, "levels = 'game.py'\nsyntax = 'python'\neach = 'LEVELS/*'\ngrid = '.'"),
            .values = letters,
            .text = [](const Sketch &level) -> QByteArray {
                return "    [\n" + arrayRows(level, "        '", {}, "'") + ",\n    ],\n";
            },
            .join = [](const QByteArrayList &all) -> QByteArray {
                return "import sys\n\n# OLD = [['###', '#.#']]\nLEVELS = [\n" + all.join()
                       + "]\n\ndef main():\n    play(LEVELS[0])\n";
            }};
}

Layout cVariables()
{
    return {.name = "variables in C",
            .shelf = Shelf::Collection,
            .pattern = "levels.h",
            .description = describing(
                numbers, "levels = 'levels.h'\nsyntax = 'c'\neach = 'level{n}'\ngrid = '.'"),
            .values = numbers,
            .text = [](const Sketch &level) -> QByteArray {
                return sizeIn("const int level@[%2][%1] = {\r\n", level)
                       + arrayRows(level, "\t{", ", ", "}").replace("\n", "\r\n")
                       + "\r\n};\r\n\r\n";
            },
            .join = [](const QByteArrayList &all) -> QByteArray {
                QByteArray text = "#pragma once\r\n\r\n";
                QByteArrayList names;
                for (QByteArray level : all) {
                    names.append("level" + QByteArray::number(names.size() + 1));
                    text += level.replace("level@", names.last());
                }
                return text + "const void *all[" + QByteArray::number(all.size()) + "] = {"
                       + names.join(", ") + "};\r\n";
            }};
}

Layout flatJson()
{
    return {
        .name = "a flat list in JSON",
        .pattern = "level%1.json",
        .description = describing(
            numbers,
            "levels = 'level{n}.json'\nsyntax = 'json'\ngrid = 'data'\nwidth = 'w'\nheight = 'h'",
            QByteArray(speedProperty).replace("}]", "}, { id = 'title' }]")),
        .values = numbers,
        .text = [](const Sketch &level) -> QByteArray {
            return sizeIn(R"({"w":%1,"h":%2,"music":"cave.ogg",)", level)
                   + QString(R"("title":"%1","speed":%2,"data":[%3]})")
                         .arg(level.title, QString::number(level.speed),
                              joined(level.rows(), ",").join(u','))
                         .toUtf8();
        },
        .property = "speed",
        .hasTitles = true};
}

Layout xmlRooms()
{
    return {
        .name = "rooms and things in XML",
        .shelf = Shelf::Collection,
        .pattern = "world.xml",
        .description = describing(
            letters,
            "levels = 'world.xml'\nsyntax = 'xml'\neach = 'room'\nrows = 'line'\n[records]\nat = "
            "'{kind}'\nscale = 16\nnew = '<wolf x=\"0\" y=\"0\"/>'",
            QByteArray(actorKinds)
                .replace("id = 'archer',",
                         R"(id = 'archer', record.new = '<archer x="0" y="0" direction="0"/>',)")),
        .values = letters,
        .text = [](const Sketch &level) -> QByteArray {
            return ("  <room>\n    <line>" + joined(level.rows(), {}).join("</line>\n    <line>")
                    + "</line>\n"
                    + actorTexts(level, "    <%1 x=\"%2\" y=\"%3\"%4/>\n", " direction=\"%1\"")
                          .join(QString())
                    + "  </room>\n")
                .toUtf8();
        },
        .join = [](const QByteArrayList &all) -> QByteArray {
            return "<?xml version=\"1.0\"?>\n<world>\n  <music/>\n" + all.join() + "</world>\n";
        },
        .actors = Actors::OnLines};
}

Layout iniRows()
{
    return {.name = "numbered rows in an INI file",
            .shelf = Shelf::Named,
            .pattern = "%1.ini",
            .description = describing(
                letters, "levels = '*.ini'\nsyntax = 'text'\nrows = 'row{n}={}'",
                QByteArray(speedProperty).replace("default", "at = 'speed={}', default")),
            .values = letters,
            .text =
                [](const Sketch &level) {
                    QString text = QString("[level]\nspeed=%1\n").arg(level.speed);
                    for (int number = 1; const QString &row : joined(level.rows(), {}))
                        text += QString("row%1=%2\n").arg(number++).arg(row);
                    return text.toUtf8();
                },
            .property = "speed"};
}

Layout hexColumns()
{
    return {.name = "columns of hex pairs",
            .pattern = "%1.cart",
            .description = describing(
                numbers, "levels = '{n}.cart'\nsyntax = 'text'\ngrid = "
                         "\"__map__\\n{}\"\ncell_width = 2\nbase = 16\nby_column = true"),
            .values = numbers,
            .text = [](Sketch level) -> QByteArray {
                for (QStringList &row : level.rows()) {
                    for (QString &cell : row)
                        cell = QString("%1").arg(cell.toInt(), 2, 16, QChar(u'0'));
                }
                return "__gfx__\n0770\n__map__\n"
                       + plainRows({.layers = {transposed(level.rows())}}) + "__sfx__\n0001\n";
            }};
}

Layout luaLayers()
{
    return {.name = "layers of words in Lua",
            .pattern = "level%1.lua",
            .description = "format = 1\nid = 'game'\n[files]\ncells = 'words'\nlevels = "
                           "'level{n}.lua'\nsyntax = 'lua'\nseparator = ' '\nindent = 4\n"
                           "[[layers]]\nid = 'ground'\ngrid = '**/ground'\n"
                           + tilesOf(words) + "[[layers]]\nid = 'loot'\ngrid = '**/loot'\n"
                           + tilesOf(words),
            .values = words,
            .text = [](const Sketch &level) -> QByteArray {
                return "return {\n  ground = [[\n    "
                       + joined(level.rows(), " ").join("\n    ").toUtf8() + "\n  ]],\n  loot = {\n"
                       + arrayRows({.layers = {level.layers[1]}}, "    \"", " ", "\"")
                       + "\n  },\n}\n";
            },
            .layerIds = {"ground", "loot"}};
}

QByteArray lispText(const Sketch &level, int offset)
{
    return QString("(level\n  (width %1)\n  (tiles\n    %2)%3)\n")
        .arg(QString::number(level.width()), joined(level.rows(), " ").join("\n    "),
             actorTexts(level, "\n  (%1 (x %2) (y %3)%4)", " (direction %1)", offset)
                 .join(QString()))
        .toUtf8();
}

Layout lispThings()
{
    return {
        .name = "an S-expression",
        .pattern = "level%1.stl",
        .description = describing(
            numbers,
            "levels = 'level{n}.stl'\nsyntax = 'lisp'\ngrid = 'level/tiles'\nwidth = "
            "'level/width'\n[records]\nat = 'level/{kind}'\nscale = 16\nnew = '(wolf (x 0) (y 0))'",
            QByteArray(actorKinds)
                .replace("id = 'archer',",
                         "id = 'archer', record.new = '(archer (x 0) (y 0) (direction 0))',")),
        .values = numbers,
        .text = [](const Sketch &level) { return lispText(level, 0); },
        .actors = Actors::OnLines};
}

Layout centresFromOne()
{
    constexpr int middleOfFirstCell = 24;
    Layout layout = lispThings();
    layout.name = "centres that count from one";
    layout.description.replace("scale = 16", "scale = 16\ncentred = true\norigin = [1, 1]");
    layout.text = [](const Sketch &level) { return lispText(level, middleOfFirstCell); };
    return layout;
}

Layout rowsFromTheBottom()
{
    Layout layout = lispThings();
    layout.name = "places that count rows from the bottom";
    layout.description.replace("scale = 16", "scale = 16\ny_up = true");
    layout.text = [](Sketch level) {
        for (Actor &actor : level.actors)
            actor.at.setY(level.height() - 1 - actor.at.y());
        return lispText(level, 0);
    };
    return layout;
}

Layout twoCorners()
{
    Layout layout = lispThings();
    layout.name = "things with two corners";
    layout.description
        .replace("scale = 16", "scale = 16\ncorners = true\nwidth = 'x2'\nheight = 'y2'")
        .replace("(y 0)", "(y 0) (x2 0) (y2 0)");
    layout.text = [](const Sketch &level) {
        return QString(lispText(level, 0))
            .replace(QRegularExpression(R"(\(x (\d+)\) \(y (\d+)\))"),
                     R"((x \1) (y \2) (x2 \1) (y2 \2))")
            .toUtf8();
    };
    return layout;
}

Layout listedTiles()
{
    return {.name = "tiles as lists of places",
            .pattern = "level%1.places",
            .description = describing(
                words, "levels = 'level{n}.places'\nsyntax = 'json'\nwidth = 'width'\nheight = "
                       "'height'\n[records]\nat = '{kind}/*'\nx = 0\ny = 1\nnew = '[0, 0]'"),
            .values = words,
            .text = [](const Sketch &level) -> QByteArray {
                std::map<QString, QStringList> lists;
                for (int y = 0; y < level.height(); ++y) {
                    for (int x = 0; x < level.width(); ++x)
                        lists[level.rows()[y][x]].append(QString("\n    [%1, %2]").arg(x).arg(y));
                }
                lists.erase(words[1]);
                QString text = sizeIn("{\n  \"width\": %1,\n  \"height\": %2", level);
                for (const auto &[kind, places] : lists)
                    text += QString(",\n  \"%1\": [%2\n  ]").arg(kind, places.join(u','));
                return text.toUtf8() + "\n}\n";
            }};
}

QByteArray thingsJson(const Sketch &level)
{
    return "["
           + actorTexts(level, R"({"type": "%1", "x": %2.0, "y": %3.0%4, "hp": 3})",
                        ", \"direction\": %1")
                 .join(", ")
                 .toUtf8()
           + "]";
}

QByteArray secondFileKeys(const QByteArray &more)
{
    return "\n[records]\nsyntax = 'json'\nkind = 'type'\nscale = 16\n" + more
           + "\nnew = '{\"type\": \"\", \"x\": 0.0, \"y\": 0.0, \"hp\": 3}'";
}

const QByteArray kindsInJson =
    QByteArray(actorKinds)
        .replace(
            "id = 'archer',",
            R"(id = 'archer', record.new = '{"type": "", "x": 0.0, "y": 0.0, "direction": 0, "hp": 3}',)");

Layout secondFiles()
{
    return {.name = "things in a second file",
            .pattern = "level%1.txt",
            .description = describing(
                letters, "levels = 'level{n}.txt'" + secondFileKeys("file = '*.json'\nat = '*'"),
                kindsInJson),
            .values = letters,
            .text = plainRows,
            .finish =
                [](Tree &files, const Sketches &levels) {
                    for (qsizetype i = 0; i < levels.size(); ++i)
                        files[QString("level%1.json").arg(i + 1)] = thingsJson(levels[i]) + '\n';
                },
            .actors = Actors::OnLines};
}

Layout secondCollection()
{
    return {.name = "things in a second collection",
            .shelf = Shelf::Collection,
            .pattern = "maps.txt",
            .description =
                describing(letters,
                           "levels = 'maps.txt'\ncollection = true"
                               + secondFileKeys("file = 'things.json'\neach = '*'\nat = '*'"),
                           kindsInJson),
            .values = letters,
            .text = plainRows,
            .join = [](const QByteArrayList &all) { return all.join('\n'); },
            .finish =
                [](Tree &files, const Sketches &levels) {
                    QByteArrayList all;
                    std::ranges::transform(levels, std::back_inserter(all), thingsJson);
                    files["things.json"] = "[\n" + all.join(",\n") + "\n]\n";
                },
            .actors = Actors::OnLines};
}

QByteArray exampleScript(const QString &example)
{
    return test::bytesOf(test::projectPath("examples/" + example + "/pack.lua"));
}

Layout runLengths()
{
    return {
        .name = "run lengths in JavaScript",
        .shelf = Shelf::Collection,
        .pattern = "levels.js",
        .description = describing(
            letters, "levels = 'levels.js'\nsyntax = 'c'\neach = 'LEVELS/*'\nscript = 'pack.lua'"),
        .script = exampleScript("run-lengths"),
        .values = letters,
        .text = [](const Sketch &level) -> QByteArray {
            QString runs;
            for (const QRegularExpressionMatch &run :
                 QRegularExpression(R"((.)\1*)")
                     .globalMatch(joined(level.rows(), {}).join(QString())))
                runs +=
                    (run.capturedLength() > 1 ? QString::number(run.capturedLength()) : QString())
                    + run.captured(1);
            return QString("  '%1:%2',\n").arg(level.width()).arg(runs).toUtf8();
        },
        .join = [](const QByteArrayList &all) -> QByteArray {
            return "export const LEVELS = [\n" + all.join() + "];\n";
        }};
}

QByteArray packedBytes(const Sketch &level)
{
    QByteArray bytes = "LV";
    for (const int number : {level.width(), level.height(), level.speed, 0})
        bytes += static_cast<char>(number);
    for (const QString &cell : joined(level.rows(), " ").join(u' ').split(u' '))
        bytes += static_cast<char>(cell.toInt());
    return bytes;
}

Layout packed(const QString &name, Shelf shelf, const QString &pattern, const QByteArray &files)
{
    return {.name = name,
            .shelf = shelf,
            .pattern = pattern,
            .description = describing(numbers, files + "\nscript = 'pack.lua'",
                                      QByteArray(speedProperty).replace("speed", "seconds")),
            .script = exampleScript("binary"),
            .values = numbers,
            .text = packedBytes,
            .property = "seconds"};
}

Layout packedCollection()
{
    Layout layout = packed("a binary collection", Shelf::Collection, "all.dat",
                           "levels = 'all.dat'\ncollection = true");
    layout.script += "function split(data) local all, at = {}, 1 while at <= #data do all[#all + "
                     "1], at = string.unpack('>s2', data, at) end return all end\n"
                     "function join(all) for i, one in ipairs(all) do all[i] = string.pack('>s2', "
                     "one) end return table.concat(all) end\n";
    layout.join = [](const QByteArrayList &all) {
        QByteArray file;
        for (const QByteArray &one : all)
            file +=
                static_cast<char>(one.size() / 256) + (static_cast<char>(one.size() % 256) + one);
        return file;
    };
    return layout;
}

Layout packedArray()
{
    Layout layout = packed("bytes in a C array", Shelf::Named, "%1.h",
                           "levels = '*.h'\nsyntax = 'c'\ngrid = 'data'");
    layout.text = [](const Sketch &level) -> QByteArray {
        const QByteArray bytes = packedBytes(level);
        return "const uint8_t data[" + QByteArray::number(bytes.size()) + "] PROGMEM = {0x"
               + bytes.toHex(' ').toUpper().replace(" ", ", 0x") + "};\n";
    };
    return layout;
}

} // namespace

std::vector<Layout> layoutsInsideText()
{
    return {pythonStrings(),
            cVariables(),
            flatJson(),
            xmlRooms(),
            iniRows(),
            hexColumns(),
            luaLayers(),
            lispThings(),
            centresFromOne(),
            rowsFromTheBottom(),
            twoCorners(),
            listedTiles(),
            secondFiles(),
            secondCollection(),
            runLengths(),
            packed("binary files", Shelf::Numbered, "level%1.bin", "levels = 'level{n}.bin'"),
            packedCollection(),
            packedArray()};
}

} // namespace tw::conformance
