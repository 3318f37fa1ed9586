import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest


@pytest.fixture(params=["default", "threads", "processes", "dask"], scope="module")
def executor(request, tmp_path_factory):
    if request.param == "default":
        yield None
    elif request.param == "threads":
        with ThreadPoolExecutor(3) as pool:
            yield pool
    elif request.param == "processes":
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            yield pool
    else:
        from dask.distributed import Client, LocalCluster

        tmp_path = tmp_path_factory.mktemp("dask")
        private = {"host": "127.0.0.1", "dashboard_address": None}
        with (
            LocalCluster(n_workers=2, threads_per_worker=1, local_directory=tmp_path, **private) as cluster,
            Client(cluster) as client,
        ):
            yield client.get_executor()
