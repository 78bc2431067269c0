#include "io/formats/described/draft/evidence.h"

#include "io/format/filesource.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <bitset>
#include <unordered_map>

namespace tw::described {
namespace {

/// The words are in the singular, and also match with an s.
bool hasWordOf(const QString &name, const QSet<QString> &words)
{
    return std::ranges::any_of(wordsOfName(name), [&](const QString &word) {
        return words.contains(word) || (word.endsWith(u's') && words.contains(word.chopped(1)));
    });
}

QSet<QString> wordSet(const QString &words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

std::unordered_map<Cell, double> sharesIn(const Grid &cells)
{
    std::unordered_map<Cell, double> shares;
    cells.forEachRun([&, area = static_cast<double>(cells.size().area())](
                         Point, int length, Cell cell) { shares[cell] += length / area; });
    return shares;
}

auto commonestOf(const std::unordered_map<Cell, double> &shares)
{
    return *std::ranges::max_element(
        shares, {}, [](const auto &each) { return std::pair(each.second, each.first); });
}

double shareOfEqual(const Grid &cells, Point step)
{
    double equal = 0;
    for (int y = step.y; y < cells.height(); ++y) {
        for (int x = step.x; x < cells.width(); ++x)
            equal += cells.at({x, y}) == cells.at(Point{x, y} - step) ? 1 : 0;
    }
    return equal / (cells.width() - step.x) / (cells.height() - step.y);
}

bool isOfList(char byte)
{
    return (byte >= '0' && byte <= '9') || byte == ',' || byte == '[' || byte == ']';
}

} // namespace

QStringList wordsOfName(const QString &name)
{
    static const QRegularExpression gap(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = name.split(gap, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toLower();
    return words;
}

bool namesLevels(const QString &name)
{
    static const QSet<QString> words = wordSet(
        "level lvl lev map stage world room maze puzzle board dungeon cave mission sector tilemap "
        "mappack levelpack leveldata mapdata worldmap gamemap labyrinth niveau niveaux nivel "
        "niveles "
        "mapa fase karte livello livelli");
    return hasWordOf(name, words);
}

bool namesOtherData(const QString &name)
{
    static const QSet<QString> words = wordSet(
        "save saved badge sprite spritesheet sheet tileset font icon texture atlas background "
        "title intro "
        "splash "
        "logo "
        "gameover button btn cursor glyph bitmap palette colour color gfx sfx gff label sound "
        "music "
        "audio song anim animation frame shape piece tetromino kernel crc sin sine lut demo replay "
        "score highscore enemy enemies config setting key keymap charmap keyboard shader vertex "
        "vertices indices mesh banner credit screenshot preview thumbnail thumb solution menu");
    return hasWordOf(name, words);
}

bool namesLayer(const QString &name)
{
    static const QSet<QString> words =
        wordSet("layer tilemap ground background foreground bg fg floor ceiling wall item object "
                "thing entity "
                "entities collision decor decoration overlay terrain");
    return hasWordOf(name, words);
}

bool isPictureName(const QString &name)
{
    return name.endsWith(".png", Qt::CaseInsensitive) || name.endsWith(".bmp", Qt::CaseInsensitive);
}

double weightOfNames(const QString &path, const QString &keys)
{
    static const QSet<QString> artFolders = wordSet("image img sprite texture art gfx graphic icon "
                                                    "font screenshot screen doc sound audio music "
                                                    "theme gui ui tileset shader");
    static const QSet<QString> menuFolders =
        wordSet("menu gui ui hud button icon thumbnail preview");
    const QString file = QFileInfo(path).completeBaseName();
    const QString folder = folderOf(path);
    const bool isInLevelFolder = namesLevels(folder);
    const bool isCalledLevel =
        namesLevels(file + u' ' + keys) || namesLevels(QFileInfo(path).suffix());
    const bool isOtherData =
        (namesOtherData(keys) && !namesLayer(keys))
        || (namesOtherData(file) && !namesLevels(keys) && (!isInLevelFolder || isPictureName(path)))
        || (isPictureName(path)
            && (wordsOfName(file).contains("tiles") || hasWordOf(folder, menuFolders)));
    const bool isAmongArt = hasWordOf(folder, artFolders) && !namesLevels(fileNameOf(folder));
    return (isCalledLevel && isInLevelFolder   ? 15
            : isCalledLevel || isInLevelFolder ? 10
                                               : 1)
           * (isOtherData ? 0.02 : 1) * (isAmongArt ? 0.3 : 1);
}

double likenessOfCells(const Grid &cells)
{
    if (std::min(cells.width(), cells.height()) < 3)
        return 0;
    const auto area = static_cast<double>(cells.size().area());
    const std::unordered_map<Cell, double> shares = sharesIn(cells);
    if (shares.size() == 1)
        return 0.1;
    double chance = 0;
    for (const auto &each : shares)
        chance += each.second * each.second;
    // How much more often than by chance a cell is like its neighbour.
    const double across = shareOfEqual(cells, {1, 0});
    const double coherence =
        (std::max(shareOfEqual(cells, {0, 1}), across) - chance) / (1 - chance);
    // In a table, only the values of a column are alike.
    if (across < 0.15)
        return 0;
    if (static_cast<double>(shares.size()) > area / (area < 40 ? 2 : 3)
        || (commonestOf(shares).second < 0.25 && coherence < 0.15))
        return 0;
    return std::clamp(0.6 + 2 * coherence, 0.4, 1.0) * std::min(1.0, std::sqrt(area / 50));
}

double likenessOfPicture(const Grid &pixels)
{
    const std::size_t colours = sharesIn(pixels).size();
    return (colours <= 40    ? 1
            : colours <= 256 ? 0.2
                             : 0.01)
           * (pixels.size().area() < 256 * 256 ? 1 : 0.15);
}

bool looksLikeArt(const Grid &pixels, const QString &path)
{
    static const QSet<QString> subjects =
        wordSet("tile player hero idle walk run jump attack coin bullet explosion particle block");
    const std::unordered_map<Cell, double> shares = sharesIn(pixels);
    const QString file = QFileInfo(path).completeBaseName();
    const double names = weightOfNames(path);
    const bool isCalledArt = names < 1 || (hasWordOf(file, subjects) && !namesLevels(file));
    if (names >= 10 && !isCalledArt)
        return shares.size() > 1000;
    const auto isClear = [](const auto &each) {
        return bitsOf(each.first) >> static_cast<unsigned>(Channel::Transparency) == 255;
    };
    // Sprites come in multiples of eight, and a level of such a size has its one start.
    const bool hasSpriteSize = pixels.width() % 8 == 0 && pixels.height() % 8 == 0;
    const auto isLone = [&](const auto &each) {
        return each.second * static_cast<double>(pixels.size().area()) < 1.5;
    };
    return isCalledArt || shares.size() > 100 || std::ranges::any_of(shares, isClear)
           || pixels.size().area() >= 256 * 256
           || (hasSpriteSize && std::ranges::none_of(shares, isLone));
}

bool lieOnTheirSides(const std::vector<Grid> &levels)
{
    double sideways = 0;
    double upright = 0;
    for (const Grid &cells : levels) {
        const Cell blank = commonestOf(sharesIn(cells)).first;
        const auto filled = [&](Point at, Point step) {
            double count = 0;
            double all = 0;
            for (; cells.contains(at); at = at + step, ++all)
                count += cells.at(at) == blank ? 0 : 1;
            return count / all;
        };
        sideways += cells.height() > cells.width()
                        ? filled({cells.width() - 1, 0}, {0, 1}) - filled({}, {0, 1})
                        : 0;
        upright += filled({0, cells.height() - 1}, {1, 0}) - filled({}, {1, 0});
    }
    return sideways > 0.35 * static_cast<double>(levels.size()) && sideways > 2 * upright;
}

std::optional<int> likeliestWidth(std::span<const Cell> cells, int hint)
{
    const auto count = static_cast<int>(cells.size());
    const auto equalAt = [&](int distance) {
        constexpr int enough = 20'000;
        const int pairs = std::min(count - distance, enough);
        int equal = 0;
        for (int i = 0; i < pairs; ++i)
            equal += cells[i] == cells[i + distance] ? 1 : 0;
        return 1.0 * equal / pairs;
    };
    const auto fits = [&](int width) {
        return width >= 3 && count % width == 0 && count / width >= 3;
    };
    const auto peakAt = [&](int width) {
        return 2 * equalAt(width) - equalAt(width - 1) - equalAt(width + 1);
    };
    std::optional<int> best;
    double highest = 0.01;
    for (int width = 3; width <= std::min(count / 3, limits::cellsPerSide); ++width) {
        // A multiple of the width must be clearly better.
        if (const double peak = fits(width) ? peakAt(width) : 0;
            peak > highest * (best ? 1.1 : 1)) {
            best = width;
            highest = peak;
        }
    }
    // If the cells repeat at a width that does not divide them, something else lies among them.
    constexpr int widestTried = 100;
    for (int width = 3; best && width <= std::min(count / 3, widestTried); ++width) {
        if (peakAt(width) > 1.5 * highest)
            best.reset();
    }
    return fits(hint) && (!best || *best % hint == 0 || peakAt(hint) > highest / 2) ? hint : best;
}

bool mayHoldLevels(QByteArrayView bytes)
{
    int denseLines = 0;
    int numbers = 0; // characters in a row that a list of numbers is made of
    int length = 0;
    std::bitset<256> seen;
    for (const char byte : bytes) {
        const bool isSpace = byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
        if (!isSpace)
            numbers = isOfList(byte) ? numbers + 1 : 0;
        if (byte == '\n') {
            const auto kinds = static_cast<int>(seen.count());
            denseLines = length >= 5 && kinds <= 4 + length / 4 ? denseLines + 1 : 0;
            denseLines += length >= 150 && kinds <= 24 ? 4 : 0;
            length = 0;
            seen.reset();
        } else if (!isSpace || length > 0) {
            seen[static_cast<std::uint8_t>(byte)] = true;
            ++length;
        }
        if (denseLines >= 4 || numbers >= 60)
            return true;
    }
    const QByteArray all = QByteArray::fromRawData(bytes.data(), bytes.size());
    return (length >= 150 && seen.count() <= 40)
           || std::ranges::any_of(std::array{"\"x\"", " x=\"", "(x "},
                                  [&](const char *key) { return all.count(key) >= 3; });
}

} // namespace tw::described
