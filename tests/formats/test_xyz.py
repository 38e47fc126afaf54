"""Reading tables of points: XYZ, PTS, CSV and the like."""

import gzip

import numpy as np
import pytest

import vwnotebook as vw


@pytest.mark.parametrize(
    "text",
    [
        "1 2.5 3\n4 5 6",
        "\ufeff//X,Y,Z\r\n2\r\n1,2.5,3\r\n4,5,6\r\n",
        '"x", "y", "z"\n1, 2.5, 3\n# a remark\n4, 5, 6\n',
        "# scan\n1 2,5 3\n4 5 6\n",
        "1;2,5;3\n4;5;6\n",
        "1\t2,5\t3\n4\t5\t6\n",
        "nan nan nan\n1 2.5 3\n4 5 6\n",
    ],
)
def test_points_as_people_save_them(load, text):
    assert load("a.xyz", text).bounds.tolist() == [[1, 2.5, 3], [4, 5, 6]]


def test_further_columns_are_told_apart(load):
    scene = load("a.xyz", "0 0 0 -7 255 0 0 0.6 0 0.8\n1 1 1 -9 0 51 0 0 -1 0\n")
    mesh = scene.shapes()[0].mesh
    assert np.allclose(mesh.colors, [(1, 0, 0, 1), (0, 0.2, 0, 1)])
    assert np.allclose(mesh.normals, [[0.6, 0, 0.8], [0, -1, 0]])
    assert mesh.data["column 4"].tolist() == [-7, -9]


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 255 0 0 255\n4 5 6 0 51 0 255",
        "1 2 3 255 0 0 -17\n4 5 6 0 51 0 90",
        "id,X,Y,Z,R,G,B,i\n0,1,2,3,255,0,0,17\n1,4,5,6,0,51,0,90",
    ],
)
def test_colours_are_found_among_other_columns(load, text):
    mesh = load("a.xyz", text).shapes()[0].mesh
    assert np.allclose(mesh.colors, [(1, 0, 0, 1), (0, 0.2, 0, 1)])
    assert mesh.positions[0].tolist() == [1, 2, 3]


def test_columns_that_could_be_either_are_not_guessed(load):
    scene = load("a.xyz", "1 2 3 255 0 0 17\n4 5 6 0 51 0 90")
    assert scene.shapes()[0].mesh.colors is None
    assert "cannot be told" in scene.notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n4 5\n", "line 2"),
        ("x y z\n1 2 3\n4 five 6\n", "line 3"),
        ("3\nwater\nO 0 0 0\n", "no lines"),
    ],
)
def test_what_is_not_points_is_refused(load, text, message):
    with pytest.raises(vw.LoadError, match=message):
        load("a.xyz", text)


def test_a_fraction_just_over_one_does_not_make_the_colours_bytes(load):
    (shape,) = load("a.xyz", "x y z r g b\n0 0 0 1.001 0.5 0\n1 0 0 0 0.25 1\n").shapes()
    assert shape.mesh.colors[:, :3].tolist() == [[1, 0.5, 0], [0, 0.25, 1]]


def test_a_gzipped_files_shape_is_named_without_its_suffixes(load):
    assert "scan" in load("scan.xyz.gz", gzip.compress(b"0 0 0\n1 0 0\n"))


POINTS = [(1.5, 2, 3), (4, 5.5, 6), (7, 8, 9.5)]


def table(row, heading="", suffix="csv", decimal="."):
    rows = [
        row.format(*(f"{value:g}".replace(".", decimal) for value in point)) for point in POINTS
    ]
    return f"a.{suffix}", heading + "\n".join(rows) + "\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        table('"{}","{}","{}"'),
        table('"{}","{}","{}"', decimal=","),
        table("{};{};{}", "x;y;z\n", decimal=","),
        table("tree,{},{},{}", "kind,x,y,z\n"),
        table('{},"oak, old",{},{}'),
        table("{} {} {} big tree", suffix="txt"),
        table('"big tree" {} {} {}', suffix="txt"),
        table("P#12,{},{},{}"),
        table("2024-01-01 12:00,{},{},{}"),
        table("{},{},{}", "Survey of 3 May 2024, 10 of 12\n\nx,y,z\nm,m,m\n"),
        table("{},{},{}", "2024 survey,,\n,,\nX (m),Y (m),Z (m)\n[m],[m],[m]\n"),
        table("{2},{0},{1},", "Elevation,Easting,Northing,\n"),
        table("7,{},{},{}", ",x,y,z\n"),
        table("{}\t\t{}\t{}", suffix="tsv"),
        table("  {}   {}  {}  # fine", "% x y z\n", "xyz"),
        table("{} {} {}, 255 0 0", suffix="xyz"),
        table("1\n{} {} {} 17 255 0 0", suffix="pts"),
        table("{},{},{}\n,,", "sep=,\n"),
    ],
)
def test_tables_as_spreadsheets_and_scripts_write_them(load, name, text):
    scene = load(name, text)
    assert scene.shapes()[0].mesh.positions.tolist() == np.array(POINTS).tolist()
    assert scene.notes == ()


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("missing", ["", "NA", "#N/A", "#DIV/0!", '""'])
@pytest.mark.parametrize("column", range(4))
def test_an_empty_cell_moves_no_other(load, delimiter, missing, column):
    rows = [list("xyzt"), list("1234"), list("5678"), list("2345"), list("3456")]
    rows[2][column] = missing
    scene = load("a.csv", "\n".join(map(delimiter.join, rows)))
    mesh = scene.shapes()[0].mesh
    if column < 3:
        assert mesh.positions[mesh.points].tolist() == [[1, 2, 3], [2, 3, 4], [3, 4, 5]]
        assert "left out" in scene.notes[0]
    else:
        assert mesh.positions[1].tolist() == [5, 6, 7]
        assert np.isnan(mesh.data["t"][1])


def test_a_row_whose_missing_number_cannot_be_placed_is_left_out(load):
    scene = load("a.xyz", "1 2 3 9\n5 6 9\n4 5 6 9\n")
    assert scene.bounds.tolist() == [[1, 2, 3], [4, 5, 6]]
    assert "line 2" in scene.notes[0]


def test_an_empty_cell_far_down_a_file_is_found(load):
    scene = load("a.csv", "1.5,2,3,4\n" * 150_000 + ",50,60,70\n")
    assert scene.bounds[1].tolist() == [1.5, 2, 3]


@pytest.mark.parametrize("text", ['"1,234.5",2,"3,000"', "1.234,5;2;3.000", "1.234,5 2 3.000"])
def test_the_mark_that_is_not_the_decimal_mark_separates_thousands(load, text):
    assert load("a.csv", text).bounds[0].tolist() == [1234.5, 2, 3000]


def test_colours_of_16_bits_are_found_with_no_names(load):
    mesh = load("a.txt", "0 0 0 65535 257 13107\n1 0 0 0 26214 0\n").shapes()[0].mesh
    assert np.allclose(mesh.colors[:, :3], [(1, 1 / 255, 0.2), (0, 0.4, 0)])


def test_a_first_column_that_counts_the_rows_is_noted(load):
    assert "id,x,y,z" in load("a.csv", "".join(f"{i},0.5,{i * i},2\n" for i in range(9))).notes[0]


def test_three_decimals_are_not_thousands(load):
    assert load("a.xyz", "1.250 2.000 3.500, 255 0 0").bounds[0].tolist() == [1.25, 2, 3.5]


@pytest.mark.parametrize(
    "text",
    [
        ",0,1,2\n0,1.5,2.5,3.5\n1,4.5,5.5,6.5\n",
        "0,1,2\n1.5,2.5,3.5\n4.5,5.5,6.5\n",
        ",a,b,c\n0,1.5,2.5,3.5\n1,4.5,5.5,6.5\n",
        '"x" "y" "z"\n"1" 1.5 2.5 3.5\n"2" 4.5 5.5 6.5\n',
        "Point ID,Northing (m),Easting (m),RL (m)\n7,2.5,1.5,3.5\n9,5.5,4.5,6.5\n",
        "id,lat,lon,alt\n1,2.5,1.5,3.5\n2,5.5,4.5,6.5\n",
        ",,1.5,2.5,3.5,\n,,4.5,5.5,6.5,\n",
        "# a remark\n\n" * 300 + "1.5 2.5 3.5\n4.5 5.5 6.5\nNaN NaN NaN\n",
        "x" + " " * 1_000_000 + "(" * 100_000 + "\n1.5 2.5 3.5\n4.5 5.5 6.5\n",
    ],
    ids=range(9),
)
def test_row_numbers_margins_and_headings_are_not_coordinates(load, text):
    assert load("a.csv", text).bounds.tolist() == [[1.5, 2.5, 3.5], [4.5, 5.5, 6.5]]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("1,5000.12,2000.34,101.5,CP\n2,5001.5,2000.1,101.7,CP\n", "may number the points"),
        ("name x y z\nSt John 1 2 3\nParis 4 5 6\nRome 7 8 9\n", "Line 2 was taken for a heading"),
        ("id,x,y\n1,1.5,2\n", "lie flat"),
        ("x y z r g b\n0 0 0 300 255 255\n", "above 255"),
    ],
)
def test_what_had_to_be_guessed_is_noted(load, text, phrase):
    assert phrase in " ".join(load("a.txt", text).notes)


@pytest.mark.parametrize(
    "text", ["x,y,z,i\n1,2,,7\n4,5,,8", "1 2 nan 5 6", "x y z\nnan nan nan", ",0,1,2\n"]
)
def test_a_coordinate_that_no_row_has_is_refused(load, text):
    with pytest.raises(vw.LoadError):
        load("a.csv", text)


def test_a_row_that_is_left_out_has_no_position_and_no_values(load):
    mesh = load("a.csv", "x,y,z,v\n5,5,5,1\n2,,0,1000\n3,0,1,3\n").shapes()[0].mesh
    assert np.isnan([*mesh.positions[1], mesh.data["v"][1]]).all()
