#include "model/schema/neighbours.h"
#include "tests/app/conformance/writing.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace tw::conformance {
namespace {

QByteArray sizedObject(const Sketch &level)
{
    return R"({ "height": )" + QByteArray::number(level.height()) + ", \"rows\": [\n"
           + arrayRows(level, "  [", ",", "]")
           + "\n], \"width\": " + QByteArray::number(level.width()) + " }\n";
}

QByteArray windowsRows(const Sketch &level)
{
    return (linesIf(level.remark, "; %1\r\n") + joined(level.rows(), {}).join("\r\n")).toUtf8();
}

QByteArray spreadsheet(const Sketch &level)
{
    const QPoint start = level.actors.first().at * 16;
    return "\xef\xbb\xbf"
           + QString("%1\r\nsize %2 %3\r\nspeed %4\r\nstart %5 %6\r\n")
                 .arg(level.title)
                 .arg(level.width())
                 .arg(level.height())
                 .arg(level.speed)
                 .arg(start.x())
                 .arg(start.y())
                 .toUtf8()
           + joined(level.rows(), ";").join("\r\n").toUtf8() + "\r\n";
}

QByteArray filledRows(Sketch level, int width, QChar fill, const QString &separator)
{
    for (QStringList &row : level.rows()) {
        for (QString &cell : row)
            cell = cell.rightJustified(width, fill);
    }
    return joined(level.rows(), separator).join(u'\n').toUtf8() + '\n';
}

QByteArray twoLayers(const Sketch &level)
{
    return "Ground:\n" + plainRows(level) + "Loot:\n" + plainRows({.layers = {level.layers[1]}});
}

QByteArray board(const Sketch &level)
{
    return linesIf(level.title, "; %1\n\n").toUtf8() + plainRows(level);
}

QByteArray xmlBoard(const Sketch &level)
{
    return QString(
               "    <Level Id=\"%1\" Width=\"%2\" Height=\"%3\">\n      <L>%4</L>\n    </Level>\n")
        .arg(QString(level.title).replace(u'\u00e9', "&#233;"), QString::number(level.width()),
             QString::number(level.height()), joined(level.rows(), {}).join("</L>\n      <L>"))
        .toUtf8();
}

QByteArray crawlRoom(const Sketch &level)
{
    const std::map<QString, QString> records{
        {"player", "p_"}, {"wolf", "AI,wolf"}, {"archer", "stationary,archer"}};
    QStringList lines = QStringList{"[layout]"} + joined(level.rows(), ",") << "[entity]";
    for (const Actor &actor : level.actors) {
        lines.append(
            QString("%1,%2,%3").arg(records.at(actor.kind)).arg(actor.at.x()).arg(actor.at.y()));
        if (actor.kind == "archer")
            lines.last() += QString(",%1").arg(actor.direction);
    }
    return lines.join("\r\n").toUtf8() + "\r\n";
}

QByteArray rowsAndActors(const Sketch &level)
{
    QString lines;
    for (const Actor &actor : level.actors) {
        lines += QString("%1 %2 %3").arg(actor.kind).arg(actor.at.x()).arg(actor.at.y());
        lines += actor.kind == "archer" ? QString(" %1\n").arg(actor.direction) : "\n";
    }
    return plainRows(level) + lines.toUtf8();
}

void addLevelCount(Tree &files, const Sketches &levels)
{
    files["res/level.txt"].prepend("[levelCount]\r\n" + QByteArray::number(levels.size()) + "\r\n");
}

void addSnakeData(Tree &files, const Sketches &levels)
{
    for (qsizetype i = 0; i < levels.size(); ++i)
        files[QString("res/level/level%1/data.txt").arg(i + 1)] = snakeData(levels[i].speed);
}

Layout pictures(const QString &name, const char *type, PictureForm form)
{
    QStringList values = colours;
    if (form == PictureForm::Rgba)
        values[1] = "00000000";
    const QByteArray files = "levels = 'level{n}." + QByteArray(type) + "'";
    return {.name = name,
            .pattern = QString("level%1.") + type,
            .description = describing(values, files),
            .values = values,
            .text = [=](const Sketch &level) { return pictureOf(level, type, form, colours); },
            .hasRemarks = type == QByteArray("png")};
}

Layout snake(const QString &name, Shelf shelf, const QString &opened,
             const std::function<Tree(const QString &)> &unpack = {})
{
    return {.name = name,
            .shelf = shelf,
            .pattern = "res/level/level%1/level.png",
            .opened = opened,
            .levelFolder = opened.isEmpty() ? "/res/level" : "",
            .values = colours,
            .text = [](const Sketch &level) { return pictureOf(level, "png", PictureForm::Rgb); },
            .finish = addSnakeData,
            .unpack = unpack,
            .property = "snakeSpeed",
            .companionName = shelf == Shelf::Lone ? "" : "music.wav"};
}

Layout withPools()
{
    // With a piece for every pattern, nothing depends on what the levels teach.
    QByteArrayList pieces;
    for (const Neighbours pattern : allPatterns())
        pieces.append('"' + patternText(pattern).toUtf8()
                      + "\" = " + (hasNeighbour(pattern, 0) ? "'x'" : "'o'"));
    return {.name = "a terrain",
            .pattern = "level%1.txt",
            .description = describing(letters, "levels = 'level{n}.txt'",
                                      "terrains = [{ id = 'pool', values = ['o', 'x'], pieces = { "
                                          + pieces.join(", ") + " } }]"),
            .values = letters,
            .text = plainRows,
            .hasTerrain = true};
}

Layout entityLines()
{
    return {.name = "entities with fields",
            .pattern = "level%1.txt",
            .description =
                describing(letters, "levels = 'level{n}.txt'",
                           "[[entities]]\nid = 'player'\nline = 'player {x} {y}'\n"
                           "[[entities]]\nid = 'wolf'\nline = 'wolf {x} {y}'\n"
                           "[[entities]]\nid = 'archer'\nline = 'archer {x} {y} {direction}'\n"
                           "fields = [{ id = 'direction', default = 0, min = 0, max = 3 }]"),
            .values = letters,
            .text = rowsAndActors,
            .actors = Actors::OnLines};
}

std::vector<Layout> textLayouts()
{
    return {
        {.name = "numbered characters",
         .pattern = "maps/level%1.txt",
         .description = describing(letters, "levels = 'maps/level{n}.txt'\nfirst = 0"),
         .values = letters,
         .text = plainRows,
         .firstNumber = 0},
        {.name = "named files from Windows",
         .shelf = Shelf::Named,
         .pattern = "maps/%1.txt",
         .description = describing(letters, "levels = 'maps/*.txt'\ncomment = ';'"),
         .values = letters,
         .text = windowsRows,
         .hasRemarks = true},
        {.name = "numbered folders",
         .pattern = "l%1/map.txt",
         .description = describing(letters, "levels = 'l{n}/map.txt'"),
         .values = letters,
         .text = plainRows,
         .companionName = "enemies.json"},
        {.name = "named folders",
         .shelf = Shelf::Named,
         .pattern = "maps/%1/map.txt",
         .description = describing(letters, "levels = 'maps/*/map.txt'"),
         .values = letters,
         .text = plainRows,
         .companionName = "enemies.json"},
        {.name = "remarks in a code page",
         .pattern = "level%1.txt",
         .description = describing(letters, "levels = 'level{n}.txt'\ncomment = ';'"),
         .values = letters,
         .text =
             [](const Sketch &level) {
                 return linesIf(level.remark, "; %1 \u00d2\u00f0\u00e8\n").toLatin1()
                        + plainRows(level);
             },
         .hasRemarks = true},
        {.name = "UTF-16",
         .pattern = "level%1.txt",
         .description = describing(letters, "levels = 'level{n}.txt'"),
         .values = letters,
         .text = [](const Sketch &level) -> QByteArray {
             return QStringEncoder(QStringEncoder::Utf16LE,
                                   QStringEncoder::Flag::WriteBom)(QString(plainRows(level)));
         }},
        {.name = "two layers",
         .pattern = "level%1.txt",
         .description = "format = 1\nid = 'game'\n[files]\ncells = 'characters'\n"
                        "levels = 'level{n}.txt'\n[[layers]]\nid = 'ground'\nheading = 'Ground:'\n"
                        + tilesOf(letters) + "[[layers]]\nid = 'loot'\nheading = 'Loot:'\n"
                        + tilesOf(letters),
         .values = letters,
         .text = twoLayers,
         .layerIds = {"ground", "loot"}},
        {.name = "a spreadsheet with a header",
         .pattern = "level%1.csv",
         .description =
             describing(numbers,
                        "levels = 'level{n}.csv'\nseparator = ';'\nheader = ['{title}', "
                        "'size {width} {height}', 'speed {speed}', 'start {start.x} {start.y}']",
                        "properties = [{ id = 'speed', default = 7, min = 1, max = 99 }]\n"
                        "markers = [{ id = 'start', role = 'start', scale = 16 }]"),
         .values = numbers,
         .text = spreadsheet,
         .property = "speed",
         .actors = Actors::OneMarker,
         .hasTitles = true},
        {.name = "aligned columns",
         .pattern = "level%1.txt",
         .description = describing(numbers, "levels = 'level{n}.txt'\nseparator = ' '"),
         .values = numbers,
         .text = [](const Sketch &level) { return filledRows(level, 3, u' ', {}); }},
        {.name = "numbers with zeros in front",
         .pattern = "level%1.txt",
         .description = describing(numbers, "levels = 'level{n}.txt'\nseparator = ','\ndigits = 2"),
         .values = numbers,
         .text = [](const Sketch &level) { return filledRows(level, 2, u'0', ","); }},
        {.name = "JSON rows",
         .pattern = "level%1.json",
         .description = describing(numbers, "levels = 'level{n}.json'\nseparator = ','"),
         .values = numbers,
         .text = [](const Sketch &level) -> QByteArray {
             return "[\n" + arrayRows(level, "  [", ",", "]") + "\n]\n";
         }},
        {.name = "a C array",
         .shelf = Shelf::Named,
         .pattern = "%1.inc",
         .description = describing(numbers, "levels = '*.inc'\nseparator = ','"),
         .values = numbers,
         .text = [](const Sketch &level) -> QByteArray {
             return "{\n" + arrayRows(level, "\t{ ", ", ", " }") + "\n};\n";
         }},
        {.name = "a JSON object that states its size",
         .pattern = "level%1.json",
         .description = describing(
             numbers,
             "levels = 'level{n}.json'\nseparator = ','\nheader = ['{opening}']\nremarks = true"),
         .values = numbers,
         .text = sizedObject},
        {.name = "a JSON collection",
         .shelf = Shelf::Collection,
         .pattern = "levels.json",
         .description =
             describing(numbers, "levels = 'levels.json'\nseparator = ','\ncollection = true"),
         .values = numbers,
         .text = [](const Sketch &level) -> QByteArray {
             return "  [\n" + arrayRows(level, "    [", ", ", "]") + "\n  ]";
         },
         .join = [](const QByteArrayList &all) -> QByteArray {
             return "[\n" + all.join(",\n") + "\n]\n";
         }},
        {.name = "a Sokoban collection",
         .shelf = Shelf::Collection,
         .pattern = "pack.xsb",
         .opened = "pack.xsb",
         .values = boardValues,
         .text = board,
         .join = [](const QByteArrayList &all) { return all.join('\n'); },
         .hasTitles = true,
         .needsBorder = true},
        {.name = "a SOK file from Windows",
         .shelf = Shelf::Collection,
         .pattern = "pack.sok",
         .opened = "pack.sok",
         .values = boardValues,
         .text = [](const Sketch &level) -> QByteArray {
             return linesIf(level.title, "%1\n\n").toUtf8() + plainRows(level);
         },
         .join =
             [](const QByteArrayList &all) {
                 return QByteArray(":: Goal.......: .  . :\n\n" + all.join('\n'))
                     .replace("\n", "\r\n");
             },
         .hasTitles = true,
         .needsBorder = true},
        {.name = "a Sokoban collection in XML",
         .shelf = Shelf::Collection,
         .pattern = "pack.slc",
         .opened = "pack.slc",
         .values = boardValues,
         .text = xmlBoard,
         .join = [](const QByteArrayList &all) -> QByteArray {
             return "<?xml version=\"1.0\"?>\n<SokobanLevels>\n  <LevelCollection>\n" + all.join()
                    + "  </LevelCollection>\n</SokobanLevels>\n";
         },
         .hasTitles = true,
         .needsBorder = true,
         .takesExports = false},
        {.name = "a JCrawl set",
         .pattern = "res/level%1.txt",
         .levelFolder = "/res",
         .values = {"0", "1"},
         .text = crawlRoom,
         .finish = addLevelCount,
         .firstNumber = 0,
         .firstFile = "res/level.txt",
         .actors = Actors::Free,
         .fixedSize = QSize(16, 12),
         .needsBorder = true},
    };
}

} // namespace

QString Layout::fileOf(const Sketches &levels, qsizetype index) const
{
    if (shelf == Shelf::Collection)
        return pattern;
    if (index == 0 && !firstFile.isEmpty())
        return firstFile;
    return pattern.arg(shelf == Shelf::Named ? levels[index].stem
                                             : QString::number(index + firstNumber));
}

Tree Layout::filesOf(const Sketches &levels) const
{
    Tree files;
    QByteArrayList shares;
    for (qsizetype i = 0; i < levels.size(); ++i) {
        const QString file = fileOf(levels, i);
        shares.append(text(levels[i]));
        files[file] = shares.last();
        if (!levels[i].companion.isEmpty())
            files[file.section(u'/', 0, -2) + u'/' + companionName] = levels[i].companion;
    }
    if (join)
        files[pattern] = join(shares);
    if (finish)
        finish(files, levels);
    return files;
}

const std::vector<Layout> &allLayouts()
{
    static const std::vector<Layout> layouts = [] {
        std::vector<Layout> all = textLayouts();
        all.insert(all.end(), {pictures("RGB pictures", "png", PictureForm::Rgb),
                               pictures("pictures with alpha", "png", PictureForm::Rgba),
                               pictures("indexed pictures", "png", PictureForm::Indexed),
                               pictures("indexed bitmaps", "bmp", PictureForm::Indexed),
                               pictures("bitmaps with alpha", "bmp", PictureForm::Rgba),
                               snake("a Snake++ campaign", Shelf::Numbered, {}),
                               snake("a Snake++ level", Shelf::Lone, "res/level/level1"),
                               snake("a .dlv", Shelf::Numbered, "bank.dlv", unpackedDlv),
                               snake("a ZIP", Shelf::Numbered, "bank.zip", unzipped),
                               snake("a TMX map", Shelf::Lone, "map.tmx", unpackedTmx),
                               snake("a TMJ map", Shelf::Lone, "map.tmj", unpackedTmj),
                               entityLines(), withPools()});
        std::ranges::copy(layoutsInsideText(), std::back_inserter(all));
        return all;
    }();
    return layouts;
}

} // namespace tw::conformance
