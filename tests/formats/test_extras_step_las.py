"""STEP, LAS and LAZ, which the libraries of the `step` and `las` extras read in a child process."""

import io
import struct

import laspy
import numpy as np
import pytest
from formats.test_unread_formats import EMPTY_STEP
from measures import world_triangles
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook.formats import limits, step

POSITIONS = np.array([(0, 0, 0), (1.25, 2, 3), (4, 5, 6.5)]) + np.array([500_000, 4_000_000, 100])
MILLIMETRE = "(LENGTH_UNIT() NAMED_UNIT(*) SI_UNIT(.MILLI.,.METRE.))"
INCH = "(CONVERSION_BASED_UNIT('INCH',#3) LENGTH_UNIT() NAMED_UNIT(#4))"


def las(positions=POSITIONS, *, is_compressed=False):
    cloud = laspy.create(point_format=7, file_version="1.4")
    cloud.header.offsets, cloud.header.scales = positions[0], np.full(3, 0.001)
    cloud.x, cloud.y, cloud.z = positions.T
    cloud.red, cloud.green, cloud.blue = np.eye(3, dtype=np.uint16) * 65535
    cloud.classification = [2, 5, 6]
    file = io.BytesIO()
    cloud.write(file, do_compress=is_compressed)
    return file.getvalue()


def step_ball(unit=MILLIMETRE, more=""):
    """Return a STEP file of an orange ball whose radius is 2."""
    return f"""ISO-10303-21;
HEADER;
FILE_DESCRIPTION((''),'2;1');
FILE_NAME('','',(''),(''),'','','');
FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));
ENDSEC;
DATA;
#1={unit};
#2={MILLIMETRE};
#3=LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(25.4),#2);
#4=DIMENSIONAL_EXPONENTS(1.,0.,0.,0.,0.,0.,0.);
#5=(NAMED_UNIT(*) PLANE_ANGLE_UNIT() SI_UNIT($,.RADIAN.));
#6=(GEOMETRIC_REPRESENTATION_CONTEXT(3) GLOBAL_UNIT_ASSIGNED_CONTEXT((#1,#5))
REPRESENTATION_CONTEXT('',''));
#10=APPLICATION_CONTEXT('');
#11=PRODUCT_CONTEXT('',#10,'mechanical');
#12=PRODUCT('ball','ball','',(#11));
#13=PRODUCT_DEFINITION_FORMATION('','',#12);
#14=PRODUCT_DEFINITION_CONTEXT('part definition',#10,'design');
#15=PRODUCT_DEFINITION('design','',#13,#14);
#16=PRODUCT_DEFINITION_SHAPE('','',#15);
#17=SHAPE_DEFINITION_REPRESENTATION(#16,#18);
#18=ADVANCED_BREP_SHAPE_REPRESENTATION('',(#20),#6);
#20=MANIFOLD_SOLID_BREP('',#21);
#21=CLOSED_SHELL('',(#22));
#22=ADVANCED_FACE('',(#23),#27,.T.);
#23=FACE_BOUND('',#24,.T.);
#24=VERTEX_LOOP('',#25);
#25=VERTEX_POINT('',#26);
#26=CARTESIAN_POINT('',(0.,0.,-2.));
#27=SPHERICAL_SURFACE('',#28,2.);
#28=AXIS2_PLACEMENT_3D('',#29,$,$);
#29=CARTESIAN_POINT('',(0.,0.,0.));
#30=MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION('',(#31),#6);
#31=STYLED_ITEM('',(#32),#20);
#32=PRESENTATION_STYLE_ASSIGNMENT((#33));
#33=SURFACE_STYLE_USAGE(.BOTH.,#34);
#34=SURFACE_SIDE_STYLE('',(#35));
#35=SURFACE_STYLE_FILL_AREA(#36);
#36=FILL_AREA_STYLE('',(#37));
#37=FILL_AREA_STYLE_COLOUR('',#38);
#38=COLOUR_RGB('',1.,0.5,0.);
{more}
ENDSEC;
END-ISO-10303-21;
"""


@pytest.mark.slow
@pytest.mark.parametrize(("definition", "unit"), [(MILLIMETRE, "mm"), (INCH, "in")])
def test_step_has_its_own_unit_names_and_colours(load, definition, unit):
    scene = load("a.step", step_ball(definition))
    (ball,) = scene.shapes()
    assert (scene.unit, scene.up, ball.name) == (unit, "z", "ball")
    assert_allclose(np.linalg.norm(world_triangles(scene), axis=2), 2, rtol=1e-4)
    assert_allclose(ball.material.diffuse, (1, 0.5, 0, 1), atol=0.01)


@pytest.mark.slow
def test_step_with_no_surfaces_is_a_silent_error(load, capfd):
    with pytest.raises(vw.LoadError, match="no surfaces"):
        load("a.stp", EMPTY_STEP.replace("DATA;", "DATA;\n#1=WHAT(((;"))
    assert capfd.readouterr() == ("", "")


def test_the_library_is_given_no_path_to_another_step_file(load, monkeypatch):
    texts = []
    monkeypatch.setattr(step, "convert_in_child", lambda _, data, **__: texts.append(data))
    reference = "#40=DOCUMENT_FILE('../parts/a.stp','C:\\\\b.stp',$,#41,'',$);"
    with pytest.raises(vw.LoadError, match="export the assembly as one file"):
        load("a.step", step_ball(more=reference))
    assert not set(b"/\\:") & set(texts[0])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a.las", "a.laz"])
def test_las_keeps_its_precision_colours_and_columns(load, name):
    scene = load(name, las(is_compressed=name == "a.laz"))
    (cloud,) = scene.shapes()
    positions = vw.transforms.transform_points(cloud.world_matrix, cloud.mesh.positions)
    assert_allclose(positions, POSITIONS, rtol=0, atol=1e-3)
    assert_allclose(cloud.mesh.colors[:, :3], np.eye(3))
    assert cloud.mesh.data["classification"].tolist() == [2, 5, 6]
    assert (scene.up, scene.notes) == ("z", ())


@pytest.mark.slow
def test_las_in_degrees_has_a_note(load):
    positions = np.array([(-93, 42, 300), (-93.001, 42, 310), (-93, 42.001, 320)])
    assert "degrees" in load("a.las", las(positions)).notes[0]


@pytest.mark.slow
def test_damaged_laz_is_a_silent_error(load, capfd):
    with pytest.raises(vw.LoadError, match="laspy cannot read it"):
        load("a.laz", las(is_compressed=True)[:-40])
    assert capfd.readouterr() == ("", "")


@pytest.mark.slow
def test_the_time_of_a_conversion_is_limited(load, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONVERSION_SECONDS", 0.001)
    with pytest.raises(vw.LoadError, match=r"over the limit of 0\.001 seconds"):
        load("a.las", las())


@pytest.mark.parametrize("offset", [96, 100, 247], ids=["offset", "records", "points"])
def test_a_huge_number_in_a_las_header_is_an_error(load, offset):
    data = bytearray(las())
    struct.pack_into("<I", data, offset, 4_000_000_000)
    with pytest.raises(vw.LoadError, match="damaged"):
        load("a.las", bytes(data))


@pytest.mark.parametrize("name", ["a.las", "a.step"])
def test_truncation_is_an_error(load, name):
    data = las() if name == "a.las" else step_ball().encode()
    for size in range(0, len(data) - 5, 41):
        with pytest.raises(vw.LoadError):
            load(name, data[:size])
