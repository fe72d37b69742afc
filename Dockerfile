# docs/operations.md says what was tried of this, and what was not.
FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src && rm -r /src \
 && useradd --create-home tento && install -d -o tento -g tento -m 700 /data
USER tento
ENV TENTO_DATA_DIR=/data PYTHONUNBUFFERED=1 MALLOC_ARENA_MAX=2
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["tento"]
CMD ["serve"]
